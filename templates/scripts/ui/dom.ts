// Helpers over the markup in templates/widgets. An author's template may omit any optional part.
import type { Position } from "../rules/position.ts";

type Handlers = Record<string, () => void>;

export function queryElement<T extends Element = HTMLElement>(root: Element, selector: string): T {
  return root.querySelector(selector) as T;
}

export function queryElements<T extends Element = HTMLElement>(
  root: ParentNode,
  selector: string,
): T[] {
  return [...root.querySelectorAll<T>(selector)];
}

/** Call `mount` on each widget of `kind`, once, even if a host page includes a script twice. */
export function mountWidgets(
  kind: string,
  mount: (root: HTMLElement, index: number) => void,
): void {
  const selector = `.reversi-figure.${kind}[data-setup]:not(:has([role=grid]))`;
  const mountAll = () => queryElements(document, selector).forEach(mount);
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", mountAll);
  else mountAll();
}

export function readSetup<T>(root: HTMLElement): T {
  return JSON.parse(root.dataset.setup as string);
}

export function createElement<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function createButton(label: string, onclick: () => void): HTMLButtonElement {
  return createElement("button", { type: "button", onclick }, label);
}

/** Set the text of the `data-show` elements that `values` names. */
export function setFields(root: Element, values: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(values)) {
    root.querySelector(`[data-show=${name}]`)?.replaceChildren(`${value}`);
  }
}

export function setVisible(root: Element, selector: string, isVisible: unknown): void {
  root.querySelector(selector)?.toggleAttribute("hidden", !isVisible);
}

export function renderCounts(root: HTMLElement, position: Position): void {
  setFields(root, {
    black: position.countSquares("X"),
    white: position.countSquares("O"),
    empty: position.countSquares("-"),
  });
  root.dataset.turn = position.turn ?? "";
}

/** `heading` is set in bold before `text`. Returns the status element. */
export function setStatus(root: Element, text: string, heading = ""): HTMLElement {
  const status = queryElement(root, ".status");
  status.replaceChildren(createElement("b", {}, heading && `${heading} `), text);
  return status;
}

export function revealElement(element: Element): void {
  element.scrollIntoView({ block: "nearest" });
}

/** Show a verdict, styled as right or wrong unless `isCorrect` is null, and scroll it into view. */
export function renderVerdict(
  root: HTMLElement,
  isCorrect: boolean | null,
  text: string,
  heading = "",
): void {
  const status = setStatus(root, text, heading);
  if (isCorrect !== null) queryElement(status, "b").className = isCorrect ? "right" : "wrong";
  revealElement(status);
}

/** Uses aria-disabled, because a disabled button loses the focus. */
export function setActionsEnabled(root: Element, states: Record<string, unknown>): void {
  for (const [action, isEnabled] of Object.entries(states)) {
    root.querySelector(`[data-action=${action}]`)?.setAttribute("aria-disabled", `${!isEnabled}`);
  }
}

export function bindActions(root: Element, handlers: Handlers, signal?: AbortSignal): void {
  for (const [action, handler] of Object.entries(handlers)) {
    const button = root.querySelector(`[data-action=${action}]`);
    button?.addEventListener("click", () => handler(), { signal });
  }
}

export function bindKeys(element: HTMLElement, handlers: Handlers, signal?: AbortSignal): void {
  element.addEventListener("keydown", (event) => dispatchKey(event, handlers), { signal });
}

/**
 * Call the handler named after the event's key in lower case, such as "n" or "ctrl+home".
 * Other shortcuts stay with the browser, and form controls keep their own keys.
 */
export function dispatchKey(event: KeyboardEvent, handlers: Handlers): void {
  const isInForm = (event.target as Element).closest("form, input");
  if (isInForm || event.defaultPrevented || event.metaKey || event.altKey) return;
  const handler = handlers[(event.ctrlKey ? "ctrl+" : "") + event.key.toLowerCase()];
  if (!handler) return;
  event.preventDefault();
  if (!event.repeat || event.key.startsWith("Arrow")) handler();
}

export function waitForTimeout(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
