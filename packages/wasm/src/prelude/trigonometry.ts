import { definePrelude } from "@lanewise/core";

/**
 * Circular functions, with no branches. Each polynomial is a minimax fit for relative error. The
 * sine and the cosine of one angle share all but their last steps, which value numbering finds.
 */
export const trigonometry = definePrelude(`
// Adding this to a whole float of up to 22 bits puts it in the low bits of the sum.
const TO_LOW_BITS = 12582912.0;

// An angle, as a count of quarter turns and the sine and cosine of what is left over.
interface Reduced {
  quarters: u32;
  sine: f32;
  cosine: f32;
}

// A quarter turn is taken off in four parts, whose multiples are exact up to 65,536 of them.
// Further out the angle is as coarse as its own last bit, and the clamp keeps results in [-1, 1].
function reduceRadians(x: f32): Reduced {
  const count = round(x * (2 / Math.PI));
  const coarse = x - count * 1.5703125 - count * 0.000484466552734375;
  const r = clamp(coarse + count * 6.407499313354492e-7 - count * 9.920935184482005e-10, -1, 1);
  const z = r * r;
  const tail = 0.0416666463 + z * (-0.00138873371 + z * 0.0000244348442);
  return {
    quarters: bitcast<u32>(count + TO_LOW_BITS),
    sine: r + r * z * (-0.166666546 + z * (0.00833215504 - z * 0.000195140838)),
    cosine: 1 + z * (z * tail - 0.5),
  };
}

// In turns, every step of the reduction is exact, however large the angle.
function reduceTurns(turns: f32): Reduced {
  const quarters = (turns - round(turns)) * 4;
  const count = round(quarters);
  const r = quarters - count;
  const z = r * r;
  return {
    quarters: bitcast<u32>(count + TO_LOW_BITS),
    sine: r * (1.57079632 + z * (-0.645963479 + z * (0.0796802281 - z * 0.00460217696))),
    cosine: 1 + z * (-1.23370054 + z * (0.253669244 + z * (-0.0208602885 + z * 0.000904021634))),
  };
}

function flipSign(x: f32, bits: u32): f32 {
  return bitcast<f32>(bitcast<u32>(x) ^ (bits & 0x80000000));
}

function isEven({ quarters }: Reduced): bool {
  return (quarters & 1) === 0;
}

function sineOf(angle: Reduced): f32 {
  return flipSign(isEven(angle) ? angle.sine : angle.cosine, angle.quarters << 30);
}

function cosineOf(angle: Reduced): f32 {
  return flipSign(isEven(angle) ? angle.cosine : angle.sine, (angle.quarters + 1) << 30);
}

export function sin(x: f32): f32 {
  return sineOf(reduceRadians(x));
}

export function cos(x: f32): f32 {
  return cosineOf(reduceRadians(x));
}

export function tan(x: f32): f32 {
  const angle = reduceRadians(x);
  return sineOf(angle) / cosineOf(angle);
}

export function sinNormalized(turns: f32): f32 {
  return sineOf(reduceTurns(turns));
}

export function cosNormalized(turns: f32): f32 {
  return cosineOf(reduceTurns(turns));
}

// The arcsine of |x| up to a half. Beyond that, half the arccosine of |x|.
function arcsineNearZero(x: f32): f32 {
  const a = abs(x);
  const z = a > 0.5 ? 0.5 - 0.5 * a : a * a;
  const r = a > 0.5 ? sqrt(z) : a;
  const tail = 0.0454770971 + z * (0.0241476118 + z * 0.0422185462);
  return r + r * z * (0.166667539 + z * (0.0749524178 + z * tail));
}

export function asin(x: f32): f32 {
  const angle = arcsineNearZero(x);
  return flipSign(abs(x) > 0.5 ? Math.PI / 2 - 2 * angle : angle, bitcast<u32>(x));
}

export function acos(x: f32): f32 {
  const angle = flipSign(arcsineNearZero(x), bitcast<u32>(x));
  return abs(x) > 0.5 ? (x < 0 ? Math.PI : 0) + 2 * angle : Math.PI / 2 - angle;
}

// The angle of a point with no negative coordinate.
function firstQuadrantAngle(y: f32, x: f32): f32 {
  const r = y === 0 ? 0 : min(x, y) / max(x, y);
  const z = r * r;
  const low = -0.33333167 + z * (0.199941369 + z * (-0.142142063 + z * 0.106789289));
  const high = -0.0758055328 + z * (0.0435532403 + z * (-0.0165809973 + z * 0.00297454319));
  const angle = r + r * z * (low + z * z * (z * z) * high);
  return y > x ? Math.PI / 2 - angle : angle;
}

export function atan(x: f32): f32 {
  return flipSign(firstQuadrantAngle(abs(x), 1), bitcast<u32>(x));
}

export function atan2(y: f32, x: f32): f32 {
  const angle = firstQuadrantAngle(abs(y), abs(x));
  return flipSign(bitcast<i32>(x) < 0 ? Math.PI - angle : angle, bitcast<u32>(y));
}
`);
