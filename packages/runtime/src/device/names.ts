import { describe, fail, type ErrorCode } from "../error.ts";

/** Puts what the user gave by name into the order in which an entry counts it. */
export class Names {
  /** -1 for a name that is declared but unused. */
  readonly #positions = new Map<string, number>();
  readonly #noun: string;
  readonly #code: ErrorCode;

  constructor(
    noun: string,
    code: ErrorCode,
    used: readonly { readonly name: string }[],
    unused: readonly string[],
  ) {
    this.#noun = noun;
    this.#code = code;
    for (const name of unused) this.#positions.set(name, -1);
    used.forEach(({ name }, position) => this.#positions.set(name, position));
  }

  position(name: string): number {
    const position = this.#positions.get(name);
    if (position !== undefined) return position;
    const known = [...this.#positions.keys()].join(", ") || "none";
    fail(this.#code, `There is no ${this.#noun} ${describe(name)}. The entry has ${known}.`);
  }

  arrange(record: Readonly<Record<string, unknown>>): unknown[] {
    const values: unknown[] = [];
    for (const name in record) {
      const position = this.position(name);
      if (position >= 0) values[position] = record[name];
    }
    return values;
  }
}
