/** What is decided about a program as a whole, and what it has declared so far. */
import type { StructType, Type } from "@lanewise/core";
import type { Extent } from "@lanewise/format";
import { Chance } from "./chance.ts";
import { chooseFeatures, type Feature } from "./features.ts";
import type { Grammar } from "./grammar.ts";
import type { Class, Cost } from "./scope.ts";

export interface Plan {
  readonly chance: Chance;
  readonly grammar: Grammar;
  /** The program keeps to the subset that means the same in JavaScript. */
  readonly javascript: boolean;
  readonly features: ReadonlySet<Feature>;
  /** The size at which a function stops growing. */
  readonly size: number;
  readonly workgroupSize: Extent;
  readonly threads: Extent;
  /** The built-ins whose names the program takes for itself, and so cannot call. */
  readonly shadowed: readonly string[];
  /** The awkward names that are still free. */
  readonly freeNames: string[];
  nameCount: number;
  readonly structs: StructType[];
  readonly classes: Class[];
  /** The element type of `tile`, and the cost of `together`, once they are declared. */
  tile?: Type;
  together?: Cost;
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
  const features = chooseFeatures(chance, javascript);
  const awkward = features.has("awkward names");
  const shadowed = SHADOWABLE.filter(() => awkward && !javascript && chance.happens(0.25));
  return {
    chance,
    grammar,
    javascript,
    features,
    size: chance.oneOf([70, 100, 140, 260]),
    ...dispatchOf(chance, features),
    shadowed,
    freeNames: awkward ? chance.shuffled([...AWKWARD_NAMES, ...shadowed]) : [],
    nameCount: 0,
    structs: [],
    classes: [],
  };
}

function dispatchOf(chance: Chance, features: ReadonlySet<Feature>) {
  const isGrid = features.has("grid");
  const workgroupSize: Extent = isGrid
    ? [chance.oneOf([1, 2, 3, 4, 8]), chance.between(1, 4), chance.between(1, 2)]
    : [chance.oneOf([1, 3, 4, 7, 8, 12, 16, 16, 24, 32, 40, 64]), 1, 1];
  const along = (size: number, workgroups: number) =>
    size * workgroups - (features.has("barriers") ? 0 : chance.between(0, size - 1));
  const [x, y, z] = workgroupSize;
  const threads: Extent = isGrid
    ? [
        along(x, chance.between(1, 3)),
        along(y, chance.between(1, 2)),
        along(z, chance.between(1, 2)),
      ]
    : [along(x, chance.between(Math.ceil(8 / x), Math.ceil(25 / x) + 1)), 1, 1];
  return { workgroupSize, threads };
}

export function volumeOf([x, y, z]: Extent): number {
  return x * y * z;
}

/** A name that nothing else in the program has. */
export function freshName(plan: Plan, prefix: string): string {
  return plan.freeNames.pop() ?? `${prefix}${++plan.nameCount}`;
}
