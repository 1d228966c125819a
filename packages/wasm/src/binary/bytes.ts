/** A growing run of bytes, with the encodings that WebAssembly's binary format is made of. */
export class Bytes {
  length = 0;
  #buffer = new Uint8Array(256);

  byte(value: number): this {
    if (this.length === this.#buffer.length) this.#reserve(1);
    this.#buffer[this.length++] = value;
    return this;
  }

  bytes(values: ArrayLike<number>): this {
    this.#reserve(values.length);
    this.#buffer.set(values, this.length);
    this.length += values.length;
    return this;
  }

  /** Unsigned LEB128. */
  unsigned(value: number): this {
    for (; value >>> 7 !== 0; value >>>= 7) this.byte(value | 0x80);
    return this.byte(value);
  }

  /** Signed LEB128. */
  signed(value: number): this {
    for (; value >> 6 !== value >> 31; value >>= 7) this.byte(value | 0x80);
    return this.byte(value & 0x7f);
  }

  /** Four bytes, lowest first. */
  word(value: number): this {
    return this.byte(value)
      .byte(value >> 8)
      .byte(value >> 16)
      .byte(value >> 24);
  }

  /** Bytes with their count before them. */
  sized(values: Uint8Array): this {
    return this.unsigned(values.length).bytes(values);
  }

  /** An ASCII name. */
  name(text: string): this {
    return this.sized(Uint8Array.from(text, (character) => character.charCodeAt(0)));
  }

  /** Items with their count before them. */
  list<Item>(items: readonly Item[], write: (item: Item) => void): this {
    this.unsigned(items.length);
    for (const item of items) write(item);
    return this;
  }

  view(): Uint8Array {
    return this.#buffer.subarray(0, this.length);
  }

  #reserve(more: number): void {
    if (this.length + more <= this.#buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}
