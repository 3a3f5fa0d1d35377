"""Finding the author's templates and blocks that Jinja would silently ignore."""

from collections.abc import Iterator
from functools import cache

from jinja2 import Environment, TemplateSyntaxError, meta, nodes

from ..errors import InputError, SourceLocation, raise_errors
from ..file_io import BUNDLED_DIRECTORY, read_text
from ..project.project import Project
from ..wording import suggest_choice
from .layouts import create_syntax_error

_TEMPLATE_SUFFIXES = (".html", ".htm", ".xml", ".txt", ".jinja", ".j2")


def validate_layouts(project: Project) -> None:
    @cache
    def parse_template(name: str) -> nodes.Template:
        try:
            return Environment().parse(read_text(project.templates[name]))
        except TemplateSyntaxError as error:
            raise create_syntax_error(error, project.templates[name]) from error

    def list_inherited_blocks(name: str, visited: set[str]) -> set[str] | None:
        """Return None if `name` extends nothing, or a template that cannot be determined."""
        extends = parse_template(name).find(nodes.Extends)
        parent = str(getattr(extends and extends.template, "value", ""))
        if parent not in project.templates or parent in visited:
            return None
        own_blocks = {block.name for block in parse_template(parent).find_all(nodes.Block)}
        return own_blocks | (list_inherited_blocks(parent, visited | {parent}) or set())

    def find_unknown_blocks(name: str) -> Iterator[InputError]:
        if (inherited := list_inherited_blocks(name, {name})) is None:
            return
        for block in parse_template(name).body:
            if isinstance(block, nodes.Block) and block.name not in inherited:
                remedy = suggest_choice(block.name, inherited)
                location = SourceLocation(project.templates[name], block.lineno)
                yield InputError(
                    f"the parent template has no block '{block.name}'; {remedy}", location
                )

    names = [
        name
        for name in project.overrides
        if name.endswith(_TEMPLATE_SUFFIXES) and not name.startswith("static/")
    ]
    used_names = [name for name in names if (BUNDLED_DIRECTORY / "templates" / name).is_file()]
    errors: list[InputError] = []
    has_computed_name = False
    for name in used_names:  # grows as references are found
        errors += find_unknown_blocks(name)
        references = set(meta.find_referenced_templates(parse_template(name)))
        has_computed_name |= None in references
        used_names += [other for other in names if other in references and other not in used_names]
    # A computed name may refer to any template.
    unused_names = set() if has_computed_name else set(names) - set(used_names)
    for name in sorted(unused_names):
        our_names = project.templates.keys() - project.overrides.keys()
        remedy = suggest_choice(name, our_names, "include it from page.html, or delete it", 0.7)
        message = f"replaces none of our templates, and no template includes it; {remedy}"
        errors.append(InputError(message, SourceLocation(project.overrides[name])))
    raise_errors(errors)
