/** IEEE binary16: a sign, five bits of exponent and ten of fraction. */
import { exponentOf, roundToEven } from "./numbers.ts";

const LARGEST = 65504;
const LEAST_EXPONENT = -14;
const INFINITY_BITS = 0x7c00;

/** The nearest binary16 value, ties going to the even one. */
export function roundToHalf(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const step = 2 ** (Math.max(exponentOf(value), LEAST_EXPONENT) - 10);
  const rounded = roundToEven(value / step) * step;
  return Math.abs(rounded) > LARGEST ? rounded * Infinity : rounded;
}

export function bitsOfHalf(value: number): number {
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const magnitude = Math.abs(roundToHalf(value));
  if (magnitude === 0) return sign;
  if (magnitude === Infinity) return sign | INFINITY_BITS;
  if (Number.isNaN(magnitude)) return INFINITY_BITS | 0x200;
  // A normal number's leading one carries into the exponent field, and a subnormal has none.
  const exponent = Math.max(exponentOf(magnitude), LEAST_EXPONENT);
  return sign | (((exponent - LEAST_EXPONENT) << 10) + magnitude * 2 ** (10 - exponent));
}

export function halfOfBits(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >>> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  if (exponent === 0x1f) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25));
}
