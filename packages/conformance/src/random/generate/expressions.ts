import { bool, type Type } from "@lanewise/core";
import { code, type Part, type Piece } from "../piece.ts";
import type { Option } from "./chance.ts";
import { arrayMethod, builtMatrix, builtVector, fresh, takenApart } from "./composites.ts";
import { literalOf, vectorOptions } from "./composites.ts";
import { call, change, genericCall, ownAtomic } from "./effects.ts";
import { numberOptions } from "./numbers.ts";
import { any, input, inputAt } from "./operands.ts";
import { readable } from "./places.ts";
import { canAfford, has, spend, type Scope } from "./scope.ts";
import { subgroupCall } from "./subgroups.ts";
import { simplestOf } from "./types.ts";

/** Anything that binds less tightly than a member access comes in parentheses. */
export function expression(scope: Scope, type: Type, depth: number): Piece {
  const { plan } = scope;
  spend(scope);
  const isLeaf = depth <= 0 || !canAfford(scope) || plan.chance.happens(0.2);
  const part = isLeaf ? leaf(scope, type) : plan.chance.choose(options(scope, type, depth - 1));
  return { parts: [part], role: type, simplest: simplestOf(plan, type) };
}

function leaf(scope: Scope, type: Type): Part {
  const { plan } = scope;
  return plan.chance.choose([
    [!isShared(scope, type) && 7, () => readable(scope, type, 0)],
    [2, () => built(scope, type, 0)],
    [2, () => (type.kind === "scalar" ? input(scope, type) : undefined)],
  ]);
}

/** JavaScript shares what the language copies, so there an object is never used without a spread. */
function isShared(scope: Scope, type: Type): boolean {
  return scope.plan.javascript && type.kind !== "scalar";
}

function built(scope: Scope, type: Type, depth: number): Part {
  switch (type.kind) {
    case "scalar":
      return literalOf(scope.plan, type);
    case "vector":
      return builtVector(scope, type, depth);
    case "matrix":
      return builtMatrix(scope, type, depth);
    default:
      return fresh(scope, type, depth);
  }
}

function options(scope: Scope, type: Type, depth: number): Option<Part>[] {
  const isShape = type.kind === "scalar" || type.kind === "vector";
  const operand = () => any(scope, type, depth);
  const conditional = () => code`(${any(scope, bool, depth)} ? ${operand()} : ${operand()})`;
  const changed = () => {
    const assignment = change(scope, type, depth);
    return assignment && code`(${assignment})`;
  };
  return [
    [!isShape && 8, () => built(scope, type, depth)],
    [!isShared(scope, type) && 4, () => readable(scope, type, depth)],
    [3, conditional],
    [8, () => call(scope, type, depth)],
    [isShape && has(scope, "effects") && 6, changed],
    [isShape && has(scope, "generics") && 2, () => genericCall(scope, type, depth)],
    [
      isShape && (has(scope, "arrays") || has(scope, "vectors")) && 2,
      () => takenApart(scope, type, depth),
    ],
    [has(scope, "arrays") && has(scope, "closures") && 2, () => arrayMethod(scope, type, depth)],
    [has(scope, "atomics") && 3, () => ownAtomic(scope, type, depth)],
    [has(scope, "subgroups") && 8, () => subgroupCall(scope, type, depth)],
    [2, () => (type.kind === "scalar" ? inputAt(scope, type, depth) : undefined)],
    ...(isShape ? numberOptions(scope, type, depth) : []),
    ...(type.kind === "vector" ? vectorOptions(scope, type, depth) : []),
  ];
}
