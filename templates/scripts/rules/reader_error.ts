/**
 * Invalid game text. `key` names a message in the catalog's `reader` section, and `values` fills
 * its placeholders. A value named `side` is "X" or "O", and is displayed as that side's name.
 */
export class ReaderError extends Error {
  readonly key: string;
  readonly values: Readonly<Record<string, string | number>>;

  constructor(key: string, values: Record<string, string | number> = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}
