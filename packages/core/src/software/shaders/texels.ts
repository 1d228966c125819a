/** Texel formats, and the functions that name one texel. */
export const texels = `
function wordOf(mip: vec4i, texel: vec3i): i32 {
  return mip.w + ((texel.z * mip.y + texel.y) * mip.x + texel.x) * wordsPerTexel;
}

function isSigned(): bool {
  return encoding == Encoding_snorm || encoding == Encoding_sint;
}

// The greatest number that a channel's bits can hold.
function channelLimit(): u32 {
  return u32(0xffffffff) >> u32(32 - channelBits + (isSigned() ? 1 : 0));
}

// A channel that the format lacks is zero.
function readChannels(at: i32): vec4u {
  let words = vec4u(texels[at], 0, 0, 0);
  if (wordsPerTexel > 1) words.y = texels[at + 1];
  if (wordsPerTexel > 2) words = vec4u(words.xy, texels[at + 2], texels[at + 3]);
  if (channelBits == 8) words = unpack4xU8(words.x);
  if (channelBits == 16) words = vec4u(words.x & 0xffff, words.x >> 16, words.y & 0xffff, words.y >> 16);
  if (isSigned()) {
    const spare = u32(32 - channelBits);
    words = bitcast<vec4u>(bitcast<vec4i>(words << spare) >> spare);
  }
  return words;
}

function writeChannels(at: i32, channels: vec4u) {
  let words = channels;
  if (channelCount < 4) words = vec4u(words.x, channelCount > 1 ? words.y : 0, 0, 0);
  if (channelBits == 8) words.x = pack4xU8(words);
  if (channelBits == 16) words = vec4u((words.xz & 0xffff) | (words.yw << 16), 0, 0);
  texels[at] = words.x;
  if (wordsPerTexel > 1) texels[at + 1] = words.y;
  if (wordsPerTexel > 2) {
    texels[at + 2] = words.z;
    texels[at + 3] = words.w;
  }
}

function linearOf(encoded: f32): f32 {
  const curved = pow((encoded + 0.055) / 1.055, 2.4);
  return encoded <= 0.04045 ? encoded / 12.92 : curved;
}

function srgbOf(linear: f32): f32 {
  const curved = 1.055 * pow(max(linear, 0.003), 1.0 / 2.4) - 0.055;
  return linear <= 0.0031308 ? linear * 12.92 : curved;
}

function readFloats(at: i32): vec4f {
  const channels = readChannels(at);
  let color = vec4f();
  if (encoding != Encoding_float) {
    color = max(vec4f(bitcast<vec4i>(channels)) / f32(channelLimit()), -1);
    if (isSrgb) for (let i: i32 = 0; i < 3; i++) color[i] = linearOf(color[i]);
    if (isBgra) color = color.zyxw;
  } else if (channelBits == 16) {
    const pairs = channels.xz | (channels.yw << 16);
    color = vec4f(unpack2x16float(pairs.x), unpack2x16float(pairs.y));
  } else {
    color = bitcast<vec4f>(channels);
  }
  if (channelCount < 4) color.w = 1;
  return color;
}

function readIntegers(at: i32): vec4u {
  const channels = readChannels(at);
  return vec4u(channels.xyz, channelCount < 4 ? 1 : channels.w);
}

function withinFormat(color: vec4f): vec4f {
  if (encoding == Encoding_float) return color;
  return clamp(color, isSigned() ? -1.0 : 0.0, 1);
}

function writeFloats(at: i32, given: vec4f) {
  let color = withinFormat(given);
  let channels = vec4u();
  if (encoding != Encoding_float) {
    if (isSrgb) for (let i: i32 = 0; i < 3; i++) color[i] = srgbOf(color[i]);
    if (isBgra) color = color.zyxw;
    channels = bitcast<vec4u>(vec4i(round(color * f32(channelLimit()))));
  } else if (channelBits == 16) {
    const pairs = vec2u(pack2x16float(color.xy), pack2x16float(color.zw));
    channels = vec4u(pairs.x, pairs.x >> 16, pairs.y, pairs.y >> 16);
  } else {
    channels = bitcast<vec4u>(color);
  }
  writeChannels(at, channels);
}

function writeIntegers(at: i32, bits: vec4u) {
  const limit = channelLimit();
  const signed = clamp(bitcast<vec4i>(bits), ~i32(limit & 0x7fffffff), i32(limit & 0x7fffffff));
  writeChannels(at, isSigned() ? bitcast<vec4u>(signed) : min(bits, limit));
}

// The word at which a texel starts, or -1 where there is no such texel.
function find(texel: vec3i, level: i32): i32 {
  const mip = mips[level & 15];
  const exists = u32(level) < u32(mipCount) && all(bitcast<vec3u>(texel) < bitcast<vec3u>(mip.xyz));
  const at = wordOf(mip, texel);
  return exists ? at : -1;
}

function loadFloats(texel: vec3i, level: i32): vec4f {
  const at = find(texel, level);
  if (at < 0) return vec4f();
  return readFloats(at);
}

function loadIntegers(texel: vec3i, level: i32): vec4u {
  const at = find(texel, level);
  if (at < 0) return vec4u();
  return readIntegers(at);
}

function storeFloats(texel: vec3i, color: vec4f) {
  const at = find(texel, 0);
  if (at >= 0) writeFloats(at, color);
}

function storeIntegers(texel: vec3i, bits: vec4u) {
  const at = find(texel, 0);
  if (at >= 0) writeIntegers(at, bits);
}

function sizeOf(level: i32): vec3u {
  return vec3u(mips[min(u32(level), u32(mipCount - 1))].xyz);
}

function passes<T>(test: i32, given: T, held: T): bool {
  const outcome: i32 = given < held ? 1 : given == held ? 2 : 4;
  return (test & outcome) != 0;
}
`;
