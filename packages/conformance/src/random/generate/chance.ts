/** A weight, and a way to make something that may turn out not to apply. */
export type Option<Result> = readonly [weight: number | false, make: () => Result | undefined];

/** Seeded choices. */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed, 0x2c1b3c6d);
  }

  /** 32 random bits: a counter, scrambled. */
  word(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** Both ends included. */
  between(least: number, greatest: number): number {
    return least + (this.word() % (greatest - least + 1));
  }

  happens(probability: number): boolean {
    return this.word() < probability * 2 ** 32;
  }

  oneOf<const Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  /** One of the items, if there are any. */
  anyOf<Item>(items: readonly Item[]): Item | undefined {
    return items.length > 0 ? this.oneOf(items) : undefined;
  }

  several<Item>(least: number, greatest: number, make: (position: number) => Item): Item[] {
    return Array.from({ length: this.between(least, greatest) }, (_, position) => make(position));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const keyed = items.map((item) => ({ item, key: this.word() }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }

  /** Tries options by weight until one applies. One always must. */
  choose<Result>(options: readonly Option<Result>[]): Result {
    const open = options.filter(([weight]) => weight);
    while (open.length > 0) {
      let ticket = this.between(
        1,
        open.reduce((sum, [weight]) => sum + Number(weight), 0),
      );
      const position = open.findIndex(([weight]) => (ticket -= Number(weight)) <= 0);
      const result = open[position]![1]();
      if (result !== undefined) return result;
      open.splice(position, 1);
    }
    throw new TypeError("No option applies.");
  }
}
