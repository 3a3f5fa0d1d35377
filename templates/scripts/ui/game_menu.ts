// The game's ⋯ menu.
import { queryElement, queryElements } from "./dom.ts";

export class GameMenu {
  /** Whether the current press began outside the open menu, and so only closes it. */
  isDismissing = false;
  readonly #details: HTMLDetailsElement;
  readonly #selects: HTMLSelectElement[];

  constructor(root: HTMLElement, onChange: (name: string, value: string) => void) {
    const details = queryElement<HTMLDetailsElement>(root, ".menu");
    this.#details = details;
    this.#selects = queryElements(details, "select");
    for (const select of this.#selects) {
      select.addEventListener("change", () => onChange(select.name, select.value));
    }
    details.addEventListener("keydown", ({ key }) => key === "Escape" && this.closeMenu());

    const closeIfOutside = ({ target }: Event) => {
      // Safari focuses the nearest focusable ancestor when a button is clicked.
      const shouldClose = details.open && target !== root && !details.contains(target as Node);
      if (shouldClose) details.open = false;
      return shouldClose;
    };
    addEventListener("focusin", closeIfOutside);
    addEventListener("pointerdown", (event) => {
      this.isDismissing = closeIfOutside(event);
    });
    const endDismissal = () => {
      this.isDismissing = false;
    };
    addEventListener("click", endDismissal);
    addEventListener("keydown", endDismissal, { capture: true });
  }

  closeMenu(): void {
    this.#details.open = false;
    queryElement(this.#details, "summary").focus();
  }

  renderChoices(choices: Record<string, string | number>): void {
    for (const select of this.#selects) {
      const value = `${choices[select.name]}`;
      // A link may open a larger board than the menu offers.
      const isOffered = [...select.options].some((option) => option.value === value);
      if (!isOffered && select.name === "size")
        select.add(new Option(`${value} × ${value}`, value));
      select.value = value;
    }
  }
}
