/** The function `main`. */
import { i32, u32, vectorType } from "@lanewise/core";
import { code, joined, typeOnly, type Part, type Piece } from "../piece.ts";
import type { Resources } from "./bindings.ts";
import { functionScope, has, type Scope, type Variable } from "./scope.ts";
import { block, noteOf } from "./statements.ts";

const INPUTS = [
  ["global_invocation_id", "gid", "vec3u"],
  ["local_invocation_index", "local", "u32"],
  ["workgroup_id", "group", "vec3u"],
];
const GRID_INPUTS = [
  ["local_invocation_id", "localId", "vec3u"],
  ["num_workgroups", "groups", "vec3u"],
];
const SUBGROUP_INPUTS = [
  ["subgroup_size", "size", "u32"],
  ["num_subgroups", "subgroups", "u32"],
  ["subgroup_id", "subgroup", "u32"],
  ["subgroup_invocation_id", "ownLane", "u32"],
];

export function mixing(place: string, value: Part): Piece {
  return code`${place} = Math.imul(${place}, 31) ^ (${value});`;
}

/** `globals` are the per-invocation variables, which are put into the output at the end. */
export function entry(outer: Scope, resources: Resources, globals: readonly Variable[]): Piece {
  const { plan } = outer;
  const [isGrid, hasLanes] = [has(outer, "grid"), has(outer, "subgroups")];
  const [width, height] = plan.threads;
  const id = isGrid ? "own" : "gid.x";
  const flush = has(outer, "portable") ? `notes[${id}] ^= noted;\n` : "";
  const inputs = [...INPUTS, ...(isGrid ? GRID_INPUTS : []), ...(hasLanes ? SUBGROUP_INPUTS : [])];

  // After an early return a barrier would be divergent.
  const mayReturn = !has(outer, "barriers") || has(outer, "stray barriers");
  const scope: Scope = {
    ...functionScope(outer, mayReturn ? () => `${flush}return;` : undefined),
    variables: [
      ...resources.shared,
      ...resources.ownedBy(id),
      ...globals,
      ...inputs.toReversed().map(([, name, type]) => inputVariable(outer, name!, type!)),
    ],
    id,
    local: "local",
    group: isGrid ? "(group.z * groups.y + group.y) * groups.x + group.x" : "group.x",
    uniform: true,
    ...(plan.chance.happens(0.5) && { note: (value: Part) => mixing(`notes[${id}]`, value) }),
  };

  const opening = [
    isGrid ? `const own = (gid.z * ${height} + gid.y) * ${width} + gid.x;\n` : "",
    `id = ${id};\n`,
    has(outer, "barriers") ? "seat = local;\n" : "",
    // The answer depends on the width, so the program says which one the device chose.
    hasLanes ? `lane = ownLane;\nwidths[${id}] = size;\n` : "",
  ];
  const body = block(scope, 3, plan.chance.between(3, 7));
  const closing = globals.map((variable) => noteOf(scope, variable));
  const statements = joined([...opening, body, ...closing, flush], "");
  const parameters = inputs.map(
    ([builtin, name, type]) =>
      code`${typeOnly(`@builtin("${builtin}") `)}${name!}${typeOnly(`: ${type}`)}`,
  );
  const head = typeOnly(decoratorsOf(outer), "export ");
  return code`${head}function main(${joined(parameters)}) {\n${statements}}`;
}

function inputVariable(scope: Scope, name: string, type: string): Variable {
  if (type !== "u32" && has(scope, "grid")) return { text: name, type: vectorType("u32", 3) };
  const text = type === "u32" ? name : `${name}.x`;
  return scope.plan.javascript ? { text: `i32(${text})`, type: i32 } : { text, type: u32 };
}

function decoratorsOf(scope: Scope): string {
  const { chance, workgroupSize } = scope.plan;
  const isPortable = has(scope, "portable");
  // Drivers differ in how they deal a grid's invocations out to lanes, unless the width is fixed.
  const fixesWidth = has(scope, "subgroups") && (has(scope, "grid") || chance.happens(0.5));
  return [
    isPortable ? "@portable\n" : "",
    fixesWidth ? `@subgroupSize(${isPortable ? 4 : chance.oneOf([4, 4, 8, 16, 32, 64])})\n` : "",
    `@compute([${workgroupSize.join(", ")}])\n`,
  ].join("");
}
