/** Barriers, in flow that the whole workgroup follows together, and what passes between them. */
import { i32, layoutOf, typeName, u32 } from "@lanewise/core";
import { code, removable, type Part } from "../piece.ts";
import { fresh } from "./composites.ts";
import { relayCall } from "./functions.ts";
import { any } from "./operands.ts";
import { freshName, volumeOf } from "./plan.ts";
import { functionScope, nested, spend, type Scope } from "./scope.ts";
import { anyType } from "./types.ts";

/** Leaves room for emulated subgroups within the 16,384 bytes that every device has. */
const MOST_TILE_BYTES = 12_288;

/** Workgroup memory, and a function `together` that every invocation must call at once. */
export function workgroupDeclarations(outer: Scope): Part[] {
  const { plan } = outer;
  const wanted = anyType(plan);
  const fits = layoutOf(wanted, "storage").bytes * volumeOf(plan.workgroupSize) <= MOST_TILE_BYTES;
  const tile = (plan.tile = fits ? wanted : i32);
  const scope = nested(functionScope(outer, undefined), { uniform: true });
  scope.variables.push({ text: "given", type: i32 });
  const body = code`${relayCall(scope)}${removable(exchange(scope))}${plan.grammar.block(scope, 1, 1)}`;
  plan.together = scope.cost;
  return [
    "let seat: u32;",
    `let tile: workgroup<array<${typeName(tile)}, ${volumeOf(plan.workgroupSize)}>>;`,
    "let groupSum: workgroup<atomic<u32>>;",
    code`function together(given: i32) {\n${body}}`,
  ];
}

export function workgroupStatement(scope: Scope, depth: number): Part {
  const { chance, together } = scope.plan;
  const callTogether = () => {
    spend(scope, together);
    return code`together(${any(scope, i32, 1)});`;
  };
  return chance.choose([
    [4, () => exchange(scope)],
    [1, () => groupSum(scope)],
    [together !== undefined && 2, callTogether],
    [depth > 0 && 3, () => uniformLoop(scope, depth)],
    [
      depth > 0 && 2,
      () => code`if (${uniform(scope)} % 2 === 0) {\n${uniformBlock(scope, depth)}}`,
    ],
  ]);
}

/** Each invocation writes its own element, and then reads another's. */
function exchange(scope: Scope): Part {
  const { plan, local } = scope;
  const [type, count] = [plan.tile!, volumeOf(plan.workgroupSize)];
  const write = code`tile[${local}] = ${fresh(scope, type, 2)};`;
  const neighbour = `tile[(${local} * ${plan.chance.between(1, 5)} + ${plan.chance.between(0, 9)}) % ${count}]`;
  const common = `workgroupUniformLoad(tile[${uniform(scope)} % ${count}])`;
  const text = freshName(plan, "seen");
  scope.variables.push({ text, type });
  const read = `const ${text} = ${plan.chance.happens(0.8) ? neighbour : common};`;
  return code`${write}\nworkgroupBarrier();\n${read}\nworkgroupBarrier();`;
}

function groupSum(scope: Scope): Part {
  const add = code`atomicAdd(groupSum, ${any(scope, u32, 2)});`;
  return code`${add}\nworkgroupBarrier();\n${scope.note("i32(atomicLoad(groupSum))")}\nworkgroupBarrier();`;
}

/** A `u32` that is the same throughout the workgroup. */
function uniform({ plan, group }: Scope): string {
  const word = `uints[${plan.chance.between(0, 3)}]`;
  return group && plan.chance.happens(0.5) ? `(${group} + ${word})` : word;
}

function uniformBlock(scope: Scope, depth: number, repeats = scope.repeats): Part {
  return scope.plan.grammar.block(nested(scope, { jumps: [], repeats }), depth - 1);
}

function uniformLoop(scope: Scope, depth: number): Part {
  const { chance } = scope.plan;
  const name = freshName(scope.plan, "round");
  const part = () => uniformBlock(scope, depth, scope.repeats * 2);
  const jump = chance.oneOf(["break", "continue"]);
  const guard = removable(`if ((${uniform(scope)} + ${name}) % 3 === 0) ${jump};`);
  const bound = chance.happens(0.5) ? "2" : `${uniform(scope)} % 3`;
  return code`for (let ${name} = 0; ${name} < ${bound}; ${name}++) {\n${part()}${guard}${part()}}`;
}
