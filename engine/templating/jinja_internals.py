"""Every use of Jinja's private API. pyproject.toml bounds the versions that this supports.

Compilation dominates the processor time of a page, and its cost is proportional to the length of
the generated code, so the overrides here also leave out what only layouts need.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NoReturn, override

from jinja2 import Environment, StrictUndefined, Template, Undefined, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from jinja2.idtracking import VAR_LOAD_ALIAS, VAR_LOAD_PARAMETER, VAR_LOAD_RESOLVE
from jinja2.lexer import TOKEN_NAME, TOKEN_OPERATOR, Lexer
from jinja2.parser import Parser
from jinja2.utils import missing

_MAX_UNCHARGED_LITERAL_LENGTH = 4
# The methods of `PageSandbox` that generated code calls.
_SANDBOX_METHODS = (
    "call_value",
    "compare_values",
    "concat",
    "consume_size",
    "get_attribute",
    "join_values",
    "print_value",
    "slice_value",
    "undefined",
)
_RUNTIME_NAMES = frozendict({name: getattr(runtime, name) for name in runtime.exported})


class TunedLexer(Lexer):
    """Jinja's own rules, with equivalent patterns that match sooner."""

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        data_rule, *other_rules = self.rules["root"]
        up_to_delimiter = r"((?:[^{]++|\{(?![{%#]))*+)"
        pattern = data_rule.pattern.pattern.replace("(.*?)", up_to_delimiter, 1)
        data_rule = data_rule._replace(pattern=re.compile(pattern, data_rule.pattern.flags))
        self.rules["root"] = [data_rule, *other_rules]
        for state in ("block_begin", "variable_begin"):
            end_rule, *rules = self.rules[state]
            by_token = {rule.tokens: rule for rule in rules}
            name_rule, operator_rule = by_token[TOKEN_NAME], by_token[TOKEN_OPERATOR]
            name_rule = name_rule._replace(pattern=re.compile(r"[A-Za-z_]\w*+(?![^\0-~])", re.A))
            self.rules[state] = [name_rule, end_rule, operator_rule, *rules]

    @override
    def _normalize_newlines(self, value: str) -> str:
        return value  # `tokeniter` has already done so


class SandboxCodeGenerator(CodeGenerator):
    """Routes through `PageSandbox` the operations for which Jinja's sandbox has no hook."""

    @override
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Pages have no inheritance, and `compile_template` supplies the module's globals."""
        self._block_filter_ids: set[int] = set()
        self.filters, self.tests = _LookupExpressions("filters"), _LookupExpressions("tests")
        frame = Frame(nodes.EvalContext(self.environment))
        frame.symbols.analyze_node(node)
        frame.toplevel = frame.rootlevel = True
        self.writeline("def root(context):")
        self.indent()
        self.writeline("yield ''")
        self.enter_frame(frame)
        self.blockvisit(node.body, frame)
        self.outdent()
        debug_info = "&".join(f"{line}={code_line}" for line, code_line in self.debug_info)
        self.writeline(f"debug_info={debug_info!r}")

    @override
    def visit_Block(self, node: nodes.Block, frame: Frame) -> None:
        self.visit_Scope(node, frame)  # type: ignore[arg-type]

    @override
    def visit_Extends(self, node: nodes.Extends, frame: Frame) -> None:
        self.fail("a page cannot extend a template; use {% include %}", node.lineno)

    @override
    def enter_frame(self, frame: Frame) -> None:
        """Start an unset variable as undefined, so that `visit_Name` need not test each use."""
        for target, (action, source) in frame.symbols.loads.items():
            if action == VAR_LOAD_RESOLVE:
                self.writeline(f"{target}={self.get_context_ref()}.resolve({source!r})")
            elif action == VAR_LOAD_ALIAS:
                self.writeline(f"{target}={source}")
            elif action != VAR_LOAD_PARAMETER:
                self.writeline(f"{target}=undefined(name={target.split('_', 2)[2]!r})")

    @override
    def visit_Name(self, node: nodes.Name, frame: Frame) -> None:
        reference = frame.symbols.ref(node.name)
        if node.ctx == "load" and not self.parameter_is_undeclared(reference):
            self.write(reference)
        else:
            super().visit_Name(node, frame)

    @override
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self.write("get_attribute(")
        self.visit(node.node, frame)
        self.write(f",{node.attr!r})")

    @override
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("call_value(context,")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    @override
    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write("print_value(")

    @override
    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: Any) -> None:
        self.write(")")

    @override
    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self.write("join_values((")
        for operand in node.nodes:
            self.visit(operand, frame)
            self.write(",")
        self.write("))")

    @override
    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:
        """Compile `a < b < c` as `compare(a, t := b) and compare(t, c)`, which short-circuits."""
        variable = self.temporary_identifier()
        self.write("(")
        for index, operand in enumerate(node.ops):
            if index:
                self.write(f" and compare_values({operand.op!r},{variable}")
            else:
                self.write(f"compare_values({operand.op!r},")
                self.visit(node.expr, frame)
            self.write(f",({variable}:=" if operand is not node.ops[-1] else ",(")
            self.visit(operand.expr, frame)
            self.write("))")
        self.write(")")

    @override
    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = _call_sandbox("meter_loop", node.iter)
        super().visit_For(node, frame)

    @override
    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if not isinstance(node.arg, nodes.Slice):
            super().visit_Getitem(node, frame)
            return
        self.write("slice_value(")
        for operand in (node.node, node.arg.start, node.arg.stop, node.arg.step):
            self.visit(operand or nodes.Const(None), frame)
            self.write(",")
        self.write(")")

    @override
    def visit_List(self, node: nodes.List, frame: Frame) -> None:
        self._visit_literal(super().visit_List, node, frame)

    @override
    def visit_Dict(self, node: nodes.Dict, frame: Frame) -> None:
        for pair in node.items:
            if not isinstance(pair.key, nodes.Const):
                pair.key = _call_sandbox("consume_structure", pair.key)
        self._visit_literal(super().visit_Dict, node, frame)

    @override
    def visit_Tuple(self, node: nodes.Tuple, frame: Frame) -> None:
        self._visit_literal(super().visit_Tuple, node, frame)

    @override
    def visit_FilterBlock(self, node: nodes.FilterBlock, frame: Frame) -> None:
        """Jinja writes a filter block's result as it is, but here it must be printed."""
        self._block_filter_ids.add(id(node.filter))
        super().visit_FilterBlock(node, frame)

    @override
    def visit_Filter(self, node: nodes.Filter, frame: Frame) -> None:
        if id(node) in self._block_filter_ids:
            self.write("print_value(")
            super().visit_Filter(node, frame)
            self.write(")")
        else:
            super().visit_Filter(node, frame)

    def _visit_literal[N: (nodes.List, nodes.Dict, nodes.Tuple)](
        self, visit: Callable[[N, Frame], None], node: N, frame: Frame
    ) -> None:
        is_value = getattr(node, "ctx", "load") == "load"
        if is_value and len(node.items) > _MAX_UNCHARGED_LITERAL_LENGTH:
            self.write("consume_size(")
            visit(node, frame)
            self.write(")")
        else:
            visit(node, frame)


def _call_sandbox(method_name: str, argument: nodes.Node) -> nodes.Call:
    method = nodes.EnvironmentAttribute(method_name)
    return nodes.Call(method, [argument], [], None, None, lineno=argument.lineno)


class _LookupExpressions(dict[str, str]):
    """The code that refers to each filter or test. Jinja would search the whole tree for them."""

    def __init__(self, table_name: str) -> None:
        self._table_name = table_name

    def __missing__(self, name: str) -> str:
        return f"environment.{self._table_name}[{name!r}]"


class ExplainedUndefined(StrictUndefined):
    """An undefined value whose error message comes from `explain_missing_member`."""

    __slots__ = ()

    def explain_missing_member(self, owner: object, key: object) -> str:
        raise NotImplementedError

    @property
    @override
    def _undefined_message(self) -> str:
        if self._undefined_obj is missing:
            return self._undefined_hint or f"'{self._undefined_name}' is undefined"
        return self.explain_missing_member(self._undefined_obj, self._undefined_name)


def raise_undefined_error(value: Undefined) -> NoReturn:
    value._fail_with_undefined_error()


def takes_context_argument(function: Callable[..., object]) -> bool:
    """Test whether Jinja passes its context or environment to `function` before the value."""
    return hasattr(function, "jinja_pass_arg")


def discard_imported_module(template: Template) -> None:
    """Make the next `{% import %}` of `template` evaluate it again."""
    template._module = None


def parse_template(environment: Environment, source: str) -> nodes.Template:
    """Unlike `Environment.parse`, do not visit every node again to attach the environment."""
    return nodes.Template(Parser(environment, source).subparse(), lineno=1)


def compile_template(environment: Environment, tree: nodes.Template, filename: str) -> Template:
    namespace = {
        **_RUNTIME_NAMES,
        **{name: getattr(environment, name) for name in _SANDBOX_METHODS},
        "environment": environment,
        "cond_expr_undefined": Undefined,
        "name": None,
        "blocks": {},
        "__file__": filename,
    }
    exec(environment.compile(tree, filename=filename), namespace)
    return Template._from_namespace(environment, namespace, environment.globals)


def render_template(template: Template, variables: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """Return the output, and the variables that `template` sets at its top level."""
    context = template.new_context(dict(variables))
    try:
        return template.environment.concat(template.root_render_func(context)), context.vars
    except Exception:
        template.environment.handle_exception()  # maps the traceback to template lines
