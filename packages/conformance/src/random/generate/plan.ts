/** What is decided about a program before any of it is written. */
import type { StructType } from "@lanewise/core";
import { Chance } from "./chance.ts";
import type { Grammar } from "./grammar.ts";
import type { Class } from "./scope.ts";

/**
 * Each program has a random subset of these. Leaving features out lets the rest meet each other
 * more often, and reaches the paths that a backend takes only when something is absent.
 */
const PLAIN_FEATURES = [
  "floats",
  "structs",
  "arrays",
  "loops",
  "switch",
  "labels",
  "effects",
  "functions",
  "closures",
  "classes",
  "generics",
  "awkward names",
] as const;

/** These mean nothing in JavaScript, or something else. */
const SHADER_FEATURES = [
  "vectors",
  "matrices",
  "built-ins",
  "inout",
  "out of range",
  "atomics",
  "barriers",
] as const;

export type Feature =
  | (typeof PLAIN_FEATURES)[number]
  | (typeof SHADER_FEATURES)[number]
  | "subgroups"
  // Inside the gather-only tier, and marked so.
  | "portable"
  // Barriers anywhere at all. The compiler may refuse them, but what it accepts Tint must too.
  | "stray barriers";

export interface Plan {
  readonly chance: Chance;
  readonly grammar: Grammar;
  /** The program keeps to the subset that means the same in JavaScript. */
  readonly javascript: boolean;
  readonly features: ReadonlySet<Feature>;
  readonly workgroupSize: number;
  readonly threads: number;
  /** The built-ins whose names the program takes for itself, and so cannot call. */
  readonly shadowed: readonly string[];
  /** The awkward names that are still free. */
  readonly freeNames: string[];
  nameCount: number;
  readonly structs: StructType[];
  readonly classes: Class[];
}

const SHADOWABLE = ["min", "max", "select", "clamp", "abs", "all", "any", "countOneBits"];

/** Legal in TypeScript, and reserved or likely to be generated in some target. */
// prettier-ignore
const AWKWARD_NAMES = [
  "_", "__", "__x", "$", "$0", "a__b", "gl_x", "größe", "π", "变量", "x_1", "x_2", "fn", "loop",
  "continuing", "struct", "alias", "target", "filter", "self", "ref", "ptr", "mut", "move", "set",
  "get", "of", "type", "module", "common", "active", "enable", "requires", "result", "index", "value",
  "tmp", "toString", "valueOf", "length", "half", "input", "output", "dispatch", "arrayLength",
];

export function planOf(seed: number, grammar: Grammar): Plan {
  const chance = new Chance(seed);
  const javascript = chance.happens(0.25);
  const offered = javascript ? PLAIN_FEATURES : [...PLAIN_FEATURES, ...SHADER_FEATURES];
  const features = new Set<Feature>(offered.filter((feature) => chance.happens(oddsOf(feature))));
  if (!javascript && chance.happens(0.35)) features.add("subgroups");
  if (!javascript && chance.happens(0.05)) features.add("barriers").add("stray barriers");
  const scatters = features.has("atomics") || features.has("barriers");
  if (!scatters && chance.happens(0.6)) features.add("portable");

  const workgroupSize = chance.oneOf([1, 3, 4, 7, 8, 12, 16, 16, 24, 32, 40, 64]);
  const whole =
    workgroupSize * chance.between(workgroupSize < 8 ? 3 : 1, workgroupSize < 24 ? 3 : 2);
  const spare = features.has("barriers") ? 0 : chance.between(0, workgroupSize - 1);
  const awkward = features.has("awkward names");
  const shadowed = SHADOWABLE.filter(() => awkward && !javascript && chance.happens(0.25));
  return {
    chance,
    grammar,
    javascript,
    features,
    workgroupSize,
    threads: whole - spare,
    shadowed,
    freeNames: awkward ? chance.shuffled([...AWKWARD_NAMES, ...shadowed]) : [],
    nameCount: 0,
    structs: [],
    classes: [],
  };
}

/** Either of these two rules out the gather-only tier, so they are rarer. */
function oddsOf(feature: Feature): number {
  return feature === "atomics" || feature === "barriers" ? 0.3 : 0.55;
}

/** A name that nothing else in the program has. */
export function freshName(plan: Plan, prefix: string): string {
  return plan.freeNames.pop() ?? `${prefix}${++plan.nameCount}`;
}
