import { TEXELS_PER_ROW } from "@lanewise/format";

/** A rectangle whose texels are consecutive in their buffer. */
export interface Piece {
  readonly box: readonly [x: number, y: number, width: number, height: number];
  /** The number of its first texel's first word. */
  readonly word: number;
  /** Where it is a part of one texel, the words that belong. */
  readonly mask?: readonly [boolean, boolean, boolean, boolean];
}

/** The words from `start` to before `end`: at most two parts of texels, two of rows, and whole rows. */
export function piecesOf(start: number, end: number): Piece[] {
  const pieces: Piece[] = [];
  for (let next = start; next < end;) {
    const texel = Math.floor(next / 4);
    const word = 4 * texel;
    const x = texel % TEXELS_PER_ROW;
    const y = Math.floor(texel / TEXELS_PER_ROW);
    const whole = word < next ? 0 : Math.floor((end - word) / 4);
    const width = Math.max(1, Math.min(whole, TEXELS_PER_ROW - x));
    const height = width === TEXELS_PER_ROW ? Math.floor(whole / TEXELS_PER_ROW) : 1;
    const belongs = (component: number) => word + component >= start && word + component < end;
    const mask = [belongs(0), belongs(1), belongs(2), belongs(3)] as const;
    pieces.push({ box: [x, y, width, height], word, ...(whole === 0 && { mask }) });
    next = word + 4 * width * height;
  }
  return pieces;
}
