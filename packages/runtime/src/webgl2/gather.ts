/** The shader that puts words in order: it copies buffers, and interleaves a kernel's planes. */
import { BAND_ROWS, TEXELS_PER_ROW, type GlslKernel } from "@lanewise/format";

/** How elements of `stride` words are spread over the texels of some planes. */
export interface Arrangement extends Pick<GlslKernel, "invocations" | "run" | "isTiled"> {
  readonly stride: number;
}

/** That of a buffer. */
export const IN_ORDER: Arrangement = { stride: 4, invocations: 1, run: 1, isTiled: false };

/** Whether each texel holds four consecutive words, from a multiple of four. */
export function keepsTexels({ stride, invocations, run }: Arrangement): boolean {
  return run === invocations && (invocations * stride) % 4 === 0;
}

/** Gives each word of its target the word of the planes that is numbered `shift` higher. */
export function gatherSource(arrangement: Arrangement, layers: number, isAligned: boolean): string {
  const { stride, invocations, run, isTiled } = arrangement;
  const [band, column] = [BAND_ROWS * TEXELS_PER_ROW, BAND_ROWS * 2];
  const x = isTiled
    ? `${quotient(rest("fragment", band), column)} * 2u + (fragment & 1u)`
    : rest("fragment", TEXELS_PER_ROW);
  const y = isTiled
    ? `${quotient("fragment", band)} * ${BAND_ROWS}u + (${rest("fragment", column)} >> 1u)`
    : quotient("fragment", TEXELS_PER_ROW);
  const pixel = `${x}, ${y}`;
  const words = [0, 1, 2, 3].map((component) => `wordAt(word + ${component}u)`);
  return `#version 300 es
precision highp float;
precision highp int;
uniform highp ${layers > 1 ? "usampler2DArray" : "usampler2D"} planes;
uniform uint shift;
out uvec4 gathered;

uvec4 texelAt(uint word, out uint slot) {
  uint element = ${quotient("word", stride)};
  uint inRun = ${rest("element", run)};
  uint fragment = ${quotient("element", run)} * ${Math.ceil(run / invocations)}u + ${quotient("inRun", invocations)};
  slot = ${rest("inRun", invocations)} * ${stride}u + ${rest("word", stride)};
  return texelFetch(planes, ${layers > 1 ? `ivec3(${pixel}, slot >> 2u)` : `ivec2(${pixel})`}, 0);
}

uint wordAt(uint word) {
  uint slot;
  uvec4 texel = texelAt(word, slot);
  return texel[slot & 3u];
}

void main() {
  uint word = 4u * (uint(gl_FragCoord.y) * ${TEXELS_PER_ROW}u + uint(gl_FragCoord.x)) + shift;
  uint slot;
  gathered = ${isAligned ? "texelAt(word, slot)" : `uvec4(${words.join(", ")})`};
}`;
}

// Not every driver turns a division by a power of two into a shift.
function quotient(value: string, divisor: number): string {
  const shift = Math.log2(divisor);
  return Number.isInteger(shift) ? `(${value} >> ${shift}u)` : `(${value} / ${divisor}u)`;
}

function rest(value: string, divisor: number): string {
  return divisor & (divisor - 1) ? `(${value} % ${divisor}u)` : `(${value} & ${divisor - 1}u)`;
}
