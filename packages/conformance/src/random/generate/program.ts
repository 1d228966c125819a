/** A whole random kernel, with its inputs. No invocation races with another or uses an idle lane. */
import { i32, typeName, u32, type StructType } from "@lanewise/core";
import type { Extent } from "@lanewise/format";
import { code, joined, removable, typeOnly, type Part, type Piece } from "../piece.ts";
import { resourcesOf, type Resources } from "./bindings.ts";
import { literalOf } from "./composites.ts";
import { entry, mixing } from "./entry.ts";
import { expression } from "./expressions.ts";
import type { Feature } from "./features.ts";
import { classDeclaration, functionDeclaration, GENERICS, relays } from "./functions.ts";
import { BUFFER_READERS } from "./guards.ts";
import { freshName, planOf, type Plan } from "./plan.ts";
import type { Scope, Variable } from "./scope.ts";
import { block } from "./statements.ts";
import { guardedReads } from "./subgroups.ts";
import { annotation, anyScalar, anyType, newStruct } from "./types.ts";
import { workgroupDeclarations } from "./workgroups.ts";

export interface RandomProgram extends Pick<Resources, "bindings" | "overrides"> {
  readonly seed: number;
  readonly code: Piece;
  readonly threads: Extent;
  readonly workgroupSize: Extent;
  readonly features: ReadonlySet<Feature>;
  /** With its types left out, the program is JavaScript that means the same. */
  readonly javascript: boolean;
}

/** The program for a seed. Its entry is `main`. */
export function generateProgram(seed: number): RandomProgram {
  const plan = planOf(seed, { expression, block });
  const { chance, features, threads, workgroupSize, javascript } = plan;
  const when = (feature: Feature, make: () => readonly Part[]) =>
    features.has(feature) ? make() : [];
  if (features.has("structs")) chance.several(1, 2, () => newStruct(plan));
  const resources = resourcesOf(plan);
  const globals = chance.several(0, 2, () => globalVariable(plan));

  // A portable kernel touches its outputs only in the entry, so its notes wait in a variable.
  const isPortable = features.has("portable");
  const scope: Scope = {
    plan,
    variables: [...resources.shared, ...(isPortable ? [] : resources.ownedBy("id")), ...globals],
    callables: [],
    jumps: [],
    note: (value) => code`note(${value});`,
    id: "id",
    local: "seat",
    uniform: false,
    repeats: 1,
    cost: { size: 0, steps: 0 },
  };
  const items: Part[] = [
    ...plan.structs.map(interfaceOf),
    ...resources.declarations,
    ...globals.map(({ declaration }) => declaration),
    code`let id${annotation(u32)} = 0;`,
    ...when("portable", () => [code`let noted${annotation(i32)} = 0;`]),
    code`function note(x${annotation(i32)}) {\n${mixing(isPortable ? "noted" : "notes[id]", "x")}\n}`,
    ...when("generics", () => GENERICS),
    ...when("guards", () => BUFFER_READERS),
    ...when("deep calls", () => [relays()]),
    ...when("subgroups", () => ["let lane: u32;", guardedReads(plan)]),
    ...when("barriers", () => workgroupDeclarations(scope)),
    ...when("classes", () => [classDeclaration(scope)]),
    ...when("functions", () => chance.several(1, 3, () => functionDeclaration(scope))),
  ];
  const whole = code`${joined(items.map(removable), "")}${entry(scope, resources, globals)}`;
  const { bindings, overrides } = resources;
  return { seed, code: whole, threads, workgroupSize, bindings, overrides, features, javascript };
}

function interfaceOf({ name, fields }: StructType): Piece {
  const members = fields.map((field) => `${field.name}: ${typeName(field.type)}`);
  return typeOnly(`interface ${name} { ${members.join("; ")} }`);
}

function globalVariable(plan: Plan): Variable & { readonly declaration: Part } {
  const text = freshName(plan, "global");
  const type = plan.javascript ? anyScalar(plan) : anyType(plan);
  const constant = plan.chance.happens(0.3);
  const declaration = code`${constant ? "const" : "let"} ${text}${annotation(type)} = ${literalOf(plan, type)};`;
  return { text, type, constant, assignable: !constant, editable: !constant, declaration };
}
