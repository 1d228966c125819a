/** A whole random kernel, with its inputs. No invocation races with another or reads an idle lane. */
import { arrayType, f32, i32, typeName, u32, type StructType, type Type } from "@lanewise/core";
import { code, joined, removable, typeOnly, type Part, type Piece } from "../piece.ts";
import { expression } from "./expressions.ts";
import { classDeclaration, functionDeclaration, GENERICS } from "./functions.ts";
import { INPUT_LENGTH } from "./operands.ts";
import { freshName, planOf, type Feature, type Plan } from "./plan.ts";
import { functionScope, type Scope, type Variable } from "./scope.ts";
import { block, noteOf } from "./statements.ts";
import { guardedReads } from "./subgroups.ts";
import { annotation, anyScalar, anyType, newStruct, randomHostValue, simplestOf } from "./types.ts";

export interface RandomProgram {
  readonly seed: number;
  readonly code: Piece;
  readonly threads: number;
  readonly workgroupSize: number;
  readonly bindings: Readonly<Record<string, unknown>>;
  readonly features: ReadonlySet<Feature>;
  /** With its types left out, the program is JavaScript that means the same. */
  readonly javascript: boolean;
}

/** The program for a seed. Its entry is `main`. */
export function generateProgram(seed: number): RandomProgram {
  const plan = planOf(seed, { expression, block });
  const { chance, features, threads, javascript } = plan;
  if (features.has("structs")) chance.several(1, 2, () => newStruct(plan));
  // A portable kernel can touch its outputs only in the entry, so its notes wait in a variable.
  const portable = features.has("portable");
  const shapes = { settings: anyType(plan), record: anyType(plan) };
  const { declarations, bindings } = buffers(plan, shapes);

  const scope: Scope = {
    plan,
    variables: [
      { text: "settings", type: shapes.settings },
      ...(portable ? [] : [ownRecord(plan, "id", shapes.record)]),
    ],
    callables: [],
    jumps: [],
    note: (value) => code`note(${value});`,
    id: "id",
    uniform: false,
    repeats: 1,
    cost: { size: 0, steps: 0 },
  };
  const times = (feature: Feature, most: number, make: () => Part) =>
    features.has(feature) ? chance.several(1, most, make) : [];
  const items: Part[] = [
    ...plan.structs.map(interfaceOf),
    ...declarations,
    code`let id${annotation(u32)} = 0;`,
    ...(portable ? [code`let noted${annotation(i32)} = 0;`] : []),
    code`function note(x${annotation(i32)}) {\n${mixing(portable ? "noted" : "notes[id]", "x")}\n}`,
    ...(features.has("generics") ? GENERICS : []),
    ...(features.has("subgroups") ? ["let lane: u32;", guardedReads()] : []),
    ...chance.several(0, 2, () => globalVariable(scope)),
    ...times("classes", 1, () => classDeclaration(scope)),
    ...times("functions", 3, () => functionDeclaration(scope)),
  ];
  const whole = code`${joined(items.map(removable), "")}${entry(scope, shapes.record)}`;
  return {
    seed,
    code: whole,
    threads,
    workgroupSize: plan.workgroupSize,
    bindings,
    features,
    javascript,
  };
}

function interfaceOf({ name, fields }: StructType): Piece {
  const members = fields.map((field) => `${field.name}: ${typeName(field.type)}`);
  return typeOnly(`interface ${name} { ${members.join("; ")} }`);
}

function mixing(place: string, value: Part): Piece {
  return code`${place} = Math.imul(${place}, 31) ^ (${value});`;
}

function ownRecord(plan: Plan, id: string, type: Type): Variable {
  const assignable = !plan.javascript || type.kind === "scalar";
  return { text: `records[${id}]`, type, assignable, editable: true };
}

function buffers(plan: Plan, shapes: { settings: Type; record: Type }) {
  const { threads, features } = plan;
  const declarations: Part[] = [];
  const bindings: Record<string, unknown> = {};
  const declare = (name: string, type: string, value: unknown) => {
    declarations.push(typeOnly(`declare const ${name}: ${type};`));
    bindings[name] = value;
  };
  const values = (element: Type, length: number) =>
    randomHostValue(plan, arrayType(element, length));
  const zeros = (length: number) => Array<number>(length).fill(0);

  declare(
    "settings",
    `uniform<${typeName(shapes.settings)}>`,
    randomHostValue(plan, shapes.settings),
  );
  declare("ints", "storage<array<i32>>", values(i32, INPUT_LENGTH));
  declare("uints", "storage<array<u32>>", values(u32, INPUT_LENGTH));
  declare("floats", "storage<array<f32>>", values(f32, INPUT_LENGTH));
  declare("notes", 'storage<array<i32>, "read_write">', zeros(threads));
  const records = `storage<array<${typeName(shapes.record)}>, "read_write">`;
  declare("records", records, values(shapes.record, threads));
  if (features.has("subgroups"))
    declare("widths", 'storage<array<u32>, "read_write">', zeros(threads));
  if (features.has("barriers")) {
    declarations.push(`let tile: workgroup<array<i32, ${plan.workgroupSize}>>;`);
  }
  if (features.has("atomics")) {
    const shared = ["add", "max", "xor"].map((name) => `${name}: array<atomic<u32>, 3>`);
    declarations.push(
      `interface Tallies { ${shared.join("; ")}; own: array<array<atomic<i32>, 2>> }`,
    );
    const own = values(arrayType(i32, 2), threads);
    declare("tallies", 'storage<Tallies, "read_write">', {
      add: zeros(3),
      max: zeros(3),
      xor: zeros(3),
      own,
    });
  }
  return { declarations, bindings };
}

function globalVariable({ plan, variables }: Scope): Part {
  const text = freshName(plan, "global");
  const type = plan.javascript ? anyScalar(plan) : anyType(plan);
  const constant = plan.chance.happens(0.25);
  variables.push({ text, type, constant, assignable: !constant, editable: !constant });
  return code`${constant ? "const" : "let"} ${text}${annotation(type)} = ${simplestOf(plan, type)};`;
}

function entry(outer: Scope, record: Type): Piece {
  const { plan } = outer;
  const { chance, features } = plan;
  const hasSubgroups = features.has("subgroups");
  const portable = features.has("portable");
  const flush = portable ? "notes[gid.x] ^= noted;\n" : "";
  // After an early return a barrier would be divergent.
  const mayReturn = !features.has("barriers") || features.has("stray barriers");
  const scope: Scope = {
    ...functionScope(outer, mayReturn ? () => `${flush}return;` : undefined),
    id: "gid.x",
    uniform: true,
    ...(chance.happens(0.5) && { note: (value: Part) => mixing("notes[gid.x]", value) }),
  };
  const globals = outer.variables.slice(portable ? 1 : 2);
  const asNumber = (text: string): Variable =>
    plan.javascript ? { text: `i32(${text})`, type: i32 } : { text, type: u32 };
  scope.variables.splice(1, portable ? 0 : 1, ownRecord(plan, "gid.x", record));
  scope.variables.push(...["group.x", "local", "gid.x"].map(asNumber));

  const input = (builtin: string, name: string, type: string) =>
    code`${typeOnly(`@builtin("${builtin}") `)}${name}${typeOnly(`: ${type}`)}`;
  const inputs = [
    input("global_invocation_id", "gid", "vec3u"),
    input("local_invocation_index", "local", "u32"),
    input("workgroup_id", "group", "vec3u"),
  ];
  const opening: Part[] = [removable("id = gid.x;")];
  let decorators = `${portable ? "@portable\n" : ""}@compute([${plan.workgroupSize}])\n`;
  if (hasSubgroups) {
    inputs.push(
      input("subgroup_invocation_id", "ownLane", "u32"),
      input("subgroup_size", "size", "u32"),
    );
    inputs.push(
      input("subgroup_id", "subgroup", "u32"),
      input("num_subgroups", "subgroups", "u32"),
    );
    scope.variables.push(...["subgroups", "subgroup", "ownLane"].map(asNumber));
    // The answer depends on the width, so the program says which one the device chose.
    opening.push("lane = ownLane;\nwidths[gid.x] = size;\n");
    const width = portable ? 4 : chance.oneOf([4, 4, 8, 16, 32, 64]);
    if (chance.happens(0.5)) decorators += `@subgroupSize(${width})\n`;
  }

  const body = block(scope, 3, chance.between(3, 7));
  const closing = globals.map((variable) => noteOf(scope, variable));
  const statements = joined([...opening, body, ...closing, flush], "");
  return code`${typeOnly(decorators, "export ")}function main(${joined(inputs)}) {\n${statements}}`;
}
