import { Bytes } from "./bytes.ts";

/**
 * The vector constants of a module, in working memory. V8 builds a `v128.const` from scalars in
 * three or four instructions, inside the loop that uses it, but leaves a load where it is put.
 */
export class ConstantPool {
  readonly bytes = new Bytes();
  readonly #start: number;
  readonly #offsets = new Map<string, number>();

  constructor(start: number) {
    this.#start = start;
  }

  offsetOf(words: readonly number[]): number {
    const key = words.join();
    let offset = this.#offsets.get(key);
    if (offset === undefined) {
      this.#offsets.set(key, (offset = this.#start + this.bytes.length));
      for (const word of words) this.bytes.word(word);
    }
    return offset;
  }
}
