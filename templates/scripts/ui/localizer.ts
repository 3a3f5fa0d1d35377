// Message formatting: the browser's counterpart of engine/localization.py.
import type { Side } from "../rules/position.ts";

type PluralForms = Record<string, string>;
export type MessageValues = Readonly<Record<string, string | number>>;

/** The part of a widget's setup that carries its page's language. */
export interface Catalog {
  language: string;
  messages: Record<string, string | PluralForms>;
}

const PLACEHOLDER = /\{(\w+)(\|lower)?\}/g;

export class Localizer {
  readonly language: string;
  readonly #messages: Catalog["messages"];
  readonly #pluralRules: Intl.PluralRules;

  constructor({ language, messages }: Catalog) {
    this.language = language;
    this.#messages = messages;
    this.#pluralRules = new Intl.PluralRules(language);
  }

  formatMessage(key: string, values: MessageValues = {}): string {
    const message = this.#messages[key];
    const pattern = typeof message === "string" ? message : this.#selectForm(message, values);
    return pattern.replace(PLACEHOLDER, (_, name, lower) =>
      lower ? `${values[name]}`.toLowerCase() : `${values[name]}`,
    );
  }

  getSideName(side: Side): string {
    return this.formatMessage(side === "X" ? "sides.black" : "sides.white");
  }

  #selectForm(forms: PluralForms, { count }: MessageValues): string {
    return forms[`=${count}`] ?? forms[this.#pluralRules.select(+count)] ?? forms.other;
  }
}
