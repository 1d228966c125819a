import type { Run } from "../../src/index.ts";
import { range, scattered } from "../answers.ts";

// In BigInt, so that the answer owes nothing to 32-bit operators.
const wrap = (x: bigint) => x % 2n ** 32n;
const rotate = (x: bigint, by: bigint) => wrap(x << by) + (x >> (32n - by));

function murmur3(words: readonly number[], seed: number): number {
  let h = BigInt(seed);
  for (const word of words) {
    const k = wrap(rotate(wrap(BigInt(word) * 0xcc9e2d51n), 15n) * 0x1b873593n);
    h = wrap(rotate(h ^ k, 13n) * 5n + 0xe6546b64n);
  }
  h ^= BigInt(4 * words.length);
  h = wrap((h ^ (h >> 16n)) * 0x85ebca6bn);
  h = wrap((h ^ (h >> 13n)) * 0xc2b2ae35n);
  return Number(h ^ (h >> 16n));
}

const words = scattered(100, 2 ** 24).map((word) => word * 255);
const hashes = range(words.length + 1).map((length) => murmur3(words.slice(0, length), length));

export const runs: Run[] = [
  { threads: hashes.length, bindings: { words, hashes: hashes.length }, expect: { hashes } },
];
