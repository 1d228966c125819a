import type { Chance } from "./chance.ts";

/**
 * How often a program has each feature. Leaving features out lets the rest meet each other more
 * often, and reaches the paths that a backend takes only when something is absent.
 */
const PLAIN_ODDS = {
  floats: 0.55,
  structs: 0.55,
  arrays: 0.55,
  loops: 0.65,
  switch: 0.5,
  labels: 0.5,
  effects: 0.5,
  functions: 0.6,
  closures: 0.5,
  classes: 0.4,
  generics: 0.4,
  inference: 0.5,
  "awkward names": 0.5,
};

/** These mean nothing in JavaScript or something else, or else they are aimed at a backend. */
const SHADER_ODDS = {
  vectors: 0.55,
  matrices: 0.3,
  "long arrays": 0.25,
  "built-ins": 0.5,
  inout: 0.5,
  overrides: 0.25,
  "out of range": 0.55,
  guards: 0.4,
  scatter: 0.25,
  grid: 0.15,
  atomics: 0.2,
  barriers: 0.25,
  subgroups: 0.35,
  // Barriers anywhere at all. The compiler may refuse them, but what it accepts Tint must too.
  "stray barriers": 0.05,
  // Past the depths at which backends stop inlining, and start splitting functions.
  "deep calls": 0.08,
  "deep nesting": 0.015,
};

/** A `"portable"` kernel is inside the gather-only tier, and marked so. */
export type Feature = keyof typeof PLAIN_ODDS | keyof typeof SHADER_ODDS | "portable";

const OUTSIDE_THE_TIER: readonly Feature[] = ["scatter", "grid", "atomics", "barriers"];

export function chooseFeatures(chance: Chance, javascript: boolean): ReadonlySet<Feature> {
  const offered = Object.entries({ ...PLAIN_ODDS, ...(!javascript && SHADER_ODDS) });
  const chosen = offered.filter(([, odds]) => chance.happens(odds));
  const features = new Set(chosen.map(([name]) => name as Feature));
  if (features.has("stray barriers")) features.add("barriers");
  const fitsTier = !OUTSIDE_THE_TIER.some((feature) => features.has(feature));
  if (fitsTier && chance.happens(0.6)) features.add("portable");
  return features;
}
