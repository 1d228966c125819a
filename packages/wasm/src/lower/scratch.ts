import { roundUp } from "@lanewise/core";

/** Bytes that `run` copies into working memory before it does anything else. */
export interface Table {
  readonly offset: number;
  readonly bytes: Uint8Array;
}

/** An access that must not happen goes to one of two areas instead, at an offset below this. */
export const DIVERSION_REACH = 256;

/** The plan of a thread's working memory. Nothing recurses, so everything has a fixed place. */
export class Scratch {
  bytes = 0;
  readonly tables: Table[] = [];
  /** Reads out of range come here. */
  readonly zeros: number;
  /** Stores out of range, and those of inactive lanes, come here. */
  readonly sink: number;

  constructor(lanes: number) {
    const bytes = DIVERSION_REACH + 4 * lanes;
    this.zeros = this.addTable(new Uint8Array(bytes));
    this.sink = this.allocate(bytes);
  }

  allocate(bytes: number): number {
    const offset = this.bytes;
    this.bytes += roundUp(bytes, 16);
    return offset;
  }

  addTable(bytes: Uint8Array): number {
    const offset = this.allocate(bytes.length);
    this.tables.push({ offset, bytes });
    return offset;
  }
}
