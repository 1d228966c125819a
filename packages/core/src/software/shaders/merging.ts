/**
 * What happens to a pixel around its fragment entry: the depth test, blending and clearing. A pixel
 * is cleared in the same write that would draw it. A pass that blends never clears.
 */
export const merging = `
function isInTarget(pixel: vec2i): bool {
  return pixel.x < targetWidth && pixel.y < targetHeight;
}

function positionOf(pixel: vec2i): vec4f {
  return vec4f(vec2f(pixel) + 0.5, faceDepth, 1);
}

// Depths that are not negative have the order of their bits, in either format.
function depthBits(depth: f32): u32 {
  const within = abs(saturate(depth));
  return encoding == Encoding_float ? bitcast<u32>(within) : u32(round(within * 65535));
}

function mergeDepth(pixel: vec2i, isCovered: bool, depth: f32): bool {
  if (!testsDepth) return isCovered;
  const at = wordOf(mips[0], vec3i(pixel, 0));
  const held = clearsDepth ? depthBits(clearDepth) : texels[at];
  const given = depthBits(depth);
  const isKept = isCovered && passes(depthComparison, given, held);
  texels[at] = isKept && writesDepth ? given : held;
  return isKept;
}

function factorOf(factor: i32, source: vec4f, held: vec4f): vec4f {
  const plain = factor & ~1;
  let value = vec4f();
  if (plain == Factor_src) value = source;
  if (plain == Factor_src_alpha) value = source.wwww;
  if (plain == Factor_dst) value = held;
  if (plain == Factor_dst_alpha) value = held.wwww;
  if (plain == Factor_src_alpha_saturated) value = vec4f(vec3f(min(source.w, 1 - held.w)), 1);
  return factor == plain ? value : 1 - value;
}

function blend(operation: i32, ofSource: i32, ofHeld: i32, source: vec4f, held: vec4f): vec4f {
  const first = source * factorOf(ofSource, source, held);
  const second = held * factorOf(ofHeld, source, held);
  if (operation == Operation_add) return first + second;
  if (operation == Operation_subtract) return first - second;
  if (operation == Operation_reverse_subtract) return second - first;
  return operation == Operation_min ? min(first, second) : max(first, second);
}

function mergeFloats(pixel: vec2i, isCovered: bool, given: vec4f) {
  if (!isCovered && !clearsColor) return;
  const at = wordOf(mips[0], vec3i(pixel, 0));
  let color = isCovered ? given : clearFloats;
  if (blends) {
    const source = withinFormat(color);
    const held = readFloats(at);
    color = vec4f(
      blend(colorOperation, colorSource, colorDestination, source, held).xyz,
      blend(alphaOperation, alphaSource, alphaDestination, source, held).w,
    );
  }
  writeFloats(at, color);
}

function mergeIntegers(pixel: vec2i, isCovered: bool, given: vec4u) {
  if (!isCovered && !clearsColor) return;
  writeIntegers(wordOf(mips[0], vec3i(pixel, 0)), isCovered ? given : clearIntegers);
}
`;
