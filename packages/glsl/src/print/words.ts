import type { BuiltinName, NamingRules } from "@lanewise/core";

/** The keywords and the reserved words of GLSL ES, with those of later versions that drivers know. */
const KEYWORDS = new Set(
  `active asm atomic_uint attribute bool break buffer case cast centroid class coherent common const
  continue default defined discard do double else enum extern external false filter fixed flat float
  for goto half highp if in inline inout input int interface invariant layout long lowp mediump
  namespace noinline noperspective out output packed partition patch precise precision public
  readonly resource restrict return sample shared short sizeof smooth static struct subroutine superp
  switch template this true typedef uint uniform union unsigned using varying void volatile while
  writeonly yuvCscStandardEXT itu_601 itu_601_full_range itu_709`.split(/\s+/),
);

const TYPES =
  /^([bdfhiu]?vec[234]|d?mat[234](x[234])?|[iu]?(sampler|image|pixelLocal|subpassInput)[1-3A-Z][^_]*)$/;

/** A function may not take one of these names, and a variable that did would hide the built-in. */
const FUNCTIONS = new Set(
  `abs acos acosh all any asin asinh atan atanh ceil clamp cos cosh cross dFdx dFdy degrees
  determinant distance dot equal exp exp2 faceforward floatBitsToInt floatBitsToUint floor fract
  fwidth greaterThan greaterThanEqual intBitsToFloat inverse inversesqrt isinf isnan length lessThan
  lessThanEqual log log2 main matrixCompMult max min mix mod modf normalize not notEqual outerProduct
  packHalf2x16 packSnorm2x16 packUnorm2x16 pow radians reflect refract round roundEven sign sin sinh
  smoothstep sqrt step tan tanh transpose trunc uintBitsToFloat unpackHalf2x16 unpackSnorm2x16
  unpackUnorm2x16`.split(/\s+/),
);

const TEXTURE_FUNCTIONS = /^(texelFetch|texture|shadow2D)([23A-Z][^_]*)?$/;

/** The built-ins that GLSL has under another name. */
export const SPELLINGS: Partial<Record<BuiltinName, string>> = {
  atan2: "atan",
  dpdx: "dFdx",
  dpdxCoarse: "dFdx",
  dpdy: "dFdy",
  dpdyCoarse: "dFdy",
  faceForward: "faceforward",
  fwidthCoarse: "fwidth",
  inverseSqrt: "inversesqrt",
  pack2x16float: "packHalf2x16",
  round: "roundEven",
  select: "mix",
  unpack2x16float: "unpackHalf2x16",
  unpack2x16snorm: "unpackSnorm2x16",
  unpack2x16unorm: "unpackUnorm2x16",
};

/** Far below WebGL's limit on a token, which leaves room for a suffix. */
const LONGEST_NAME = 200;

/** ASCII with no `__`, and none of the prefixes that belong to GL, to WebGL and to the printer. */
function spell(hint: string): string {
  const name = hint.slice(0, LONGEST_NAME).replace(/[\W_]+/g, "_");
  if (name === "_" || name === "") return "unnamed";
  return /^(\d|(_?webgl|gl|GL|OVERRIDE|PORT|TEXTURE)(_|$))/.test(name)
    ? `my_${name.replace(/^_/, "")}`
    : name;
}

function isKeyword(name: string): boolean {
  return KEYWORDS.has(name) || TYPES.test(name);
}

export const memberRules: NamingRules = {
  spell,
  isReserved: (name) => isKeyword(name) || name === "length",
};

export const shaderRules: NamingRules = {
  spell,
  isReserved: (name) => isKeyword(name) || FUNCTIONS.has(name) || TEXTURE_FUNCTIONS.test(name),
};
