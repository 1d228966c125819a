/**
 * Filtering, as Vulkan specifies it, with no anisotropy. A point is (u, v, w) in a 3D texture, a
 * direction in a cube, and otherwise (u, v, layer).
 */
export const sampling = `
function faceOf(direction: vec3f): i32 {
  const size = abs(direction);
  if (size.z >= size.x && size.z >= size.y) return direction.z < 0 ? 5 : 4;
  if (size.y >= size.x) return direction.y < 0 ? 3 : 2;
  return direction.x < 0 ? 1 : 0;
}

// A vector along a face's own axes: right, down and outwards.
function toFace(face: i32, v: vec3f): vec3f {
  const side: f32 = (face & 1) == 0 ? 1 : -1;
  if (face < 2) return vec3f(-side * v.z, -v.y, side * v.x);
  if (face < 4) return vec3f(v.x, side * v.z, side * v.y);
  return vec3f(side * v.x, -v.y, side * v.z);
}

function fromFace(face: i32, v: vec3f): vec3f {
  const side: f32 = (face & 1) == 0 ? 1 : -1;
  if (face < 2) return vec3f(side * v.z, -v.y, -side * v.x);
  if (face < 4) return vec3f(v.x, side * v.z, side * v.y);
  return vec3f(side * v.x, -v.y, side * v.z);
}

// Where a direction meets the cube, as (u, v, face).
function project(direction: vec3f): vec3f {
  const face = faceOf(direction);
  const local = toFace(face, direction);
  return vec3f(0.5 + (0.5 * local.xy) / max(local.z, 1e-30), f32(face));
}

// A texel past the edge of a face is the nearest one of the next face.
function acrossSeams(texel: vec3f, side: f32): vec3f {
  const centre = vec3f((2 * texel.xy + 1) / side - 1, 1);
  const point = project(fromFace(i32(texel.z), centre));
  return vec3f(clamp(floor(point.xy * side), 0, side - 1), point.z);
}

// It works in floats because SIMD has no integer division.
function wrap(mode: i32, texel: f32, size: f32): f32 {
  let wrapped = texel;
  if (mode != Address_clamp_to_edge) {
    const period = mode == Address_repeat ? size : 2 * size;
    wrapped -= period * floor(texel / period);
    wrapped = min(wrapped, 2 * size - 1 - wrapped);
  }
  return clamp(wrapped, 0, size - 1);
}

// The texels that a filter blends: two opposite corners, and the share of the higher on each axis.
interface Footprint {
  low: vec3f;
  high: vec3f;
  share: vec3f;
}

function footprintOf(point: vec3f, offset: vec3i, mip: vec4i, isLinear: bool): Footprint {
  const size = vec3f(mip.xyz);
  let flat = point;
  if (isCube) flat = project(point);
  const scaled = flat * size - (isLinear ? 0.5 : 0.0);
  const share = isLinear ? scaled - floor(scaled) : vec3f();
  let low = floor(scaled) + vec3f(offset);
  if (isCube) {
    if (!isLinear) low = min(low, size - 1);
    return { low: vec3f(low.xy, flat.z), high: vec3f(low.xy + 1, flat.z), share: vec3f(share.xy, 0) };
  }
  const first = vec2f(wrap(addressU, low.x, size.x), wrap(addressV, low.y, size.y));
  const second = vec2f(wrap(addressU, low.x + 1, size.x), wrap(addressV, low.y + 1, size.y));
  if (isVolume) {
    const near = wrap(addressW, low.z, size.z);
    const far = wrap(addressW, low.z + 1, size.z);
    return { low: vec3f(first, near), high: vec3f(second, far), share };
  }
  const layer = clamp(point.z, 0, size.z - 1);
  return { low: vec3f(first, layer), high: vec3f(second, layer), share: vec3f(share.xy, 0) };
}

// Bits 0, 1 and 2 of a corner's number choose the higher texel along x, y and z.
function cornerOf(corner: i32, low: vec3f, high: vec3f): vec3f {
  return select(low, high, (vec3i(corner) & vec3i(1, 2, 4)) != vec3i());
}

function findCorner(corner: i32, footprint: Footprint, mip: vec4i): i32 {
  let texel = cornerOf(corner, footprint.low, footprint.high);
  if (isCube) {
    const side = f32(mip.x);
    if (min(texel.x, texel.y) < 0 || max(texel.x, texel.y) >= side) texel = acrossSeams(texel, side);
  }
  return wordOf(mip, vec3i(texel));
}

function tap(at: i32, reference: f32): vec4f {
  if (compares) {
    const given = encoding == Encoding_float ? reference : saturate(reference);
    return vec4f(passes(comparison, given, readFloats(at).x) ? 1.0 : 0.0);
  }
  return readFloats(at);
}

// A texel of no weight is not read, which spares time and keeps an infinity out of its neighbours.
function filterMip(point: vec3f, offset: vec3i, level: i32, isLinear: bool, reference: f32): vec4f {
  const mip = mips[level];
  const footprint = footprintOf(point, offset, mip, isLinear);
  let sum = vec4f();
  for (let corner: i32 = 0; corner < (isVolume ? 8 : 4); corner++) {
    const shares = cornerOf(corner, 1 - footprint.share, footprint.share);
    const weight = shares.x * shares.y * shares.z;
    if (weight > 0) sum += weight * tap(findCorner(corner, footprint, mip), reference);
  }
  return sum;
}

function sample(point: vec3f, offset: vec3i, wanted: f32, reference: f32): vec4f {
  const allowed = clamp(wanted, leastLevel, greatestLevel);
  const isLinear = allowed > 0 ? minifiesLinearly : magnifiesLinearly;
  const exact = min(allowed, f32(mipCount - 1));
  const level = blendsMips ? exact : ceil(exact + 0.5) - 1;
  const share = level - floor(level);
  let sum = vec4f();
  for (let further: i32 = 0; further < 2; further++) {
    const weight = further == 0 ? 1 - share : share;
    if (weight > 0) sum += weight * filterMip(point, offset, i32(level) + further, isLinear, reference);
  }
  return sum;
}

function sampleBase(point: vec3f): vec4f {
  const margin = 0.5 / vec2f(mips[0].xy);
  return sample(vec3f(clamp(point.xy, margin, 1 - margin), 0), vec3i(), 0, 0);
}

// How far a small step from a point moves, in texels of the first level.
function inTexels(point: vec3f, step: vec3f): vec3f {
  const size = vec3f(mips[0].xyz);
  if (isCube) {
    const face = faceOf(point);
    const local = toFace(face, point);
    const change = toFace(face, step);
    const distance = max(local.z, 1e-15);
    return vec3f((0.5 * size.x * (change.xy - (local.xy * change.z) / distance)) / distance, 0);
  }
  return step * size;
}

function levelOf(point: vec3f, ddx: vec3f, ddy: vec3f, bias: f32): f32 {
  const across = inTexels(point, ddx);
  const down = inTexels(point, ddy);
  const squared = max(dot(across, across), dot(down, down));
  return 0.5 * log2(max(squared, 1e-30)) + clamp(bias, -16, 15.99);
}

// A gather goes anticlockwise from the lower left: the corners 2, 3, 1 and 0.
function findGathered(position: i32, footprint: Footprint): i32 {
  return findCorner(position < 2 ? position + 2 : 3 - position, footprint, mips[0]);
}

function gatherFloats(point: vec3f, offset: vec3i, component: i32, reference: f32): vec4f {
  const footprint = footprintOf(point, offset, mips[0], true);
  let gathered = vec4f();
  for (let i: i32 = 0; i < 4; i++) gathered[i] = tap(findGathered(i, footprint), reference)[component];
  return gathered;
}

function gatherIntegers(point: vec3f, offset: vec3i, component: i32, _reference: f32): vec4u {
  const footprint = footprintOf(point, offset, mips[0], true);
  let gathered = vec4u();
  for (let i: i32 = 0; i < 4; i++) gathered[i] = readIntegers(findGathered(i, footprint))[component];
  return gathered;
}
`;
