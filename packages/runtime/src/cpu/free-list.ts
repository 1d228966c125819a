interface Gap {
  start: number;
  end: number;
}

/** Hands out stretches of an address range, lowest first, and joins neighbours as they come back. */
export class FreeList {
  /** In address order. None is empty, and no two touch. */
  readonly #gaps: Gap[];

  constructor(start: number, end: number) {
    this.#gaps = [{ start, end }];
  }

  /** The address of `bytes` that were free, or `undefined` where no gap is as large. */
  take(bytes: number): number | undefined {
    const position = this.#gaps.findIndex((gap) => gap.end - gap.start >= bytes);
    const gap = this.#gaps[position];
    if (!gap) return undefined;
    const address = gap.start;
    gap.start += bytes;
    if (gap.start === gap.end) this.#gaps.splice(position, 1);
    return address;
  }

  give(start: number, bytes: number): void {
    const gaps = this.#gaps;
    const end = start + bytes;
    const position = this.#firstAfter(start);
    const before = gaps[position - 1];
    const after = gaps[position];
    if (before?.end === start && after?.start === end) {
      before.end = after.end;
      gaps.splice(position, 1);
    } else if (before?.end === start) {
      before.end = end;
    } else if (after?.start === end) {
      after.start = start;
    } else {
      gaps.splice(position, 0, { start, end });
    }
  }

  #firstAfter(address: number): number {
    let low = 0;
    let high = this.#gaps.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#gaps[middle]!.start < address) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
