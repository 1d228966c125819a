/** What may be written at one point of a program. */
import type { Type } from "@lanewise/core";
import type { Part } from "../piece.ts";
import type { Feature } from "./features.ts";
import type { Plan } from "./plan.ts";

export interface Variable {
  /** A name, or the path to a place that this invocation alone may change. */
  readonly text: string;
  readonly type: Type;
  /** It may be assigned as a whole. */
  readonly assignable?: boolean;
  /** Its parts may be assigned: it is no implicit copy, so that no write would be lost. */
  readonly editable?: boolean;
  /** It belongs to the function being written, so no callee can reach it by another name. */
  readonly local?: boolean;
  /** The compiler may know its value. */
  readonly constant?: boolean;
}

export interface Parameter {
  readonly type: Type;
  readonly inout?: boolean;
  readonly optional?: boolean;
}

export interface Cost {
  /** Expressions and statements once all calls are inlined, which is what drivers are slow at. */
  size: number;
  /** The same, counting each loop at its longest. */
  steps: number;
}

export interface Callable {
  readonly text: Part;
  readonly parameters: readonly Parameter[];
  readonly result: Type;
  readonly cost: Readonly<Cost>;
}

export interface Class {
  readonly name: string;
  readonly constructorParameter: Type;
  /** Each as `this` would name it, less the `this`. */
  readonly fields: readonly Variable[];
  readonly methods: readonly Callable[];
}

export interface Scope {
  readonly plan: Plan;
  readonly variables: Variable[];
  readonly callables: Callable[];
  /** The `break` and `continue` statements that are legal here. */
  readonly jumps: readonly string[];
  /** Writes a `return` statement, where one is allowed. */
  readonly leave?: (scope: Scope) => Part;
  /** Writes a statement that mixes an `i32` into the invocation's output. */
  readonly note: (value: Part) => Part;
  /** The `u32` that numbers the invocation. */
  readonly id: string;
  /** The `u32`s that number it within its workgroup and, in the entry, that number the workgroup. */
  readonly local: string;
  readonly group?: string;
  /** The whole workgroup gets here together. */
  readonly uniform: boolean;
  /** How many times the loops around this point may run it. */
  readonly repeats: number;
  /** What the function has cost so far. */
  readonly cost: Cost;
}

const MOST_STEPS = 1500;

export function has(scope: Scope, feature: Feature): boolean {
  return scope.plan.features.has(feature);
}

/** Only JavaScript can say whether inference kept a program's meaning, so only its subset uses it. */
export function isInferred(scope: Scope, type: Type): boolean {
  const isNumber = type.kind === "scalar" && type.scalar !== "bool";
  return isNumber && scope.plan.javascript && has(scope, "inference");
}

export function nested(scope: Scope, changes: Partial<Scope> = {}): Scope {
  const { variables, callables } = scope;
  return { ...scope, variables: [...variables], callables: [...callables], ...changes };
}

const ONE: Readonly<Cost> = { size: 1, steps: 1 };

export function canAfford({ plan, cost, repeats }: Scope, { size, steps } = ONE): boolean {
  return cost.size + size <= plan.size && cost.steps + steps * repeats <= MOST_STEPS;
}

export function spend({ cost, repeats }: Scope, { size, steps } = ONE): void {
  cost.size += size;
  cost.steps += steps * repeats;
}

/** The scope of a function's body. It sees what its surroundings see, but owns none of it. */
export function functionScope(outer: Scope, leave: Scope["leave"]): Scope {
  const variables = outer.variables.map((variable) => ({ ...variable, local: false }));
  const cost = { size: 0, steps: 0 };
  return nested(outer, { variables, jumps: [], leave, uniform: false, repeats: 1, cost });
}
