/** The shader that puts words in order: it copies buffers, and interleaves a kernel's planes. */
import { TEXELS_PER_ROW, type GlslKernel } from "@lanewise/format";

/** How elements of `stride` words are spread over the texels of some planes. */
export interface Arrangement extends Pick<GlslKernel, "invocations" | "run"> {
  readonly stride: number;
}

/** That of a buffer. */
export const IN_ORDER: Arrangement = { stride: 4, invocations: 1, run: 1 };

/** Whether each texel holds four consecutive words, from a multiple of four. */
export function keepsTexels({ stride, invocations, run }: Arrangement): boolean {
  return run === invocations && (invocations * stride) % 4 === 0;
}

/** Gives each word of its target the word of the planes that is numbered `shift` higher. */
export function gatherSource(arrangement: Arrangement, layers: number, isAligned: boolean): string {
  const { stride, invocations, run } = arrangement;
  const pixel = `fragment % ${TEXELS_PER_ROW}u, fragment / ${TEXELS_PER_ROW}u`;
  const words = [0, 1, 2, 3].map((component) => `wordAt(word + ${component}u)`);
  return `#version 300 es
precision highp float;
precision highp int;
uniform highp ${layers > 1 ? "usampler2DArray" : "usampler2D"} planes;
uniform uint shift;
out uvec4 gathered;

uvec4 texelAt(uint word, out uint slot) {
  uint element = word / ${stride}u;
  uint inRun = element % ${run}u;
  uint fragment = element / ${run}u * ${Math.ceil(run / invocations)}u + inRun / ${invocations}u;
  slot = inRun % ${invocations}u * ${stride}u + word % ${stride}u;
  return texelFetch(planes, ${layers > 1 ? `ivec3(${pixel}, slot / 4u)` : `ivec2(${pixel})`}, 0);
}

uint wordAt(uint word) {
  uint slot;
  uvec4 texel = texelAt(word, slot);
  return texel[slot % 4u];
}

void main() {
  uint word = 4u * (uint(gl_FragCoord.y) * ${TEXELS_PER_ROW}u + uint(gl_FragCoord.x)) + shift;
  uint slot;
  gathered = ${isAligned ? "texelAt(word, slot)" : `uvec4(${words.join(", ")})`};
}`;
}
