import { bool, i32, type ScalarType, type Type } from "@lanewise/core";
import { code, joined, removable, type Part, type Piece } from "../piece.ts";
import { fresh } from "./composites.ts";
import { call, change, leaderStore, sharedAtomic } from "./effects.ts";
import { branch, deepNest, guardedJump, labelledBlock, loop, switchStatement } from "./flow.ts";
import { closureDeclaration, objectDeclaration } from "./functions.ts";
import { guardedAccess } from "./guards.ts";
import { any, plainLiteral, small } from "./operands.ts";
import { COMPONENTS, writable } from "./places.ts";
import { freshName } from "./plan.ts";
import {
  canAfford,
  functionScope,
  has,
  isInferred,
  spend,
  type Scope,
  type Variable,
} from "./scope.ts";
import { annotation, anyScalar, anyType, anyVector, partTypes } from "./types.ts";
import { workgroupStatement } from "./workgroups.ts";

export function block(scope: Scope, depth: number, count = scope.plan.chance.between(1, 3)): Piece {
  const known = scope.variables.length;
  const statements: Piece[] = [];
  for (let made = 0; made < count && (made === 0 || canAfford(scope)); made++) {
    statements.push(removable(statement(scope, canAfford(scope) ? depth : 0)));
  }
  const notes = scope.variables.slice(known).map((variable) => noteOf(scope, variable));
  return { ...joined([...statements, ...notes], ""), role: "statement" };
}

function statement(scope: Scope, depth: number): Part {
  const { plan } = scope;
  const nests = depth > 0;
  const ended = (expression: Part | undefined) => expression && code`${expression};`;
  spend(scope);
  return plan.chance.choose<Part>([
    [6, () => declaration(scope)],
    [8, () => ended(change(scope, changeableType(scope), 2))],
    [4, () => scope.note(any(scope, i32, 3))],
    [4, () => ended(call(scope, undefined, 1))],
    [scope.jumps.length > 0 ? 6 : 1, () => guardedJump(scope)],
    [1, () => swap(scope)],
    [1, () => destructuring(scope)],
    [has(scope, "vectors") && 2, () => swizzleAssignment(scope)],
    [has(scope, "atomics") && 2, () => sharedAtomic(scope, 2)],
    [has(scope, "stray barriers") && 3, () => "workgroupBarrier();"],
    [scope.uniform && has(scope, "barriers") && 12, () => workgroupStatement(scope, depth)],
    [has(scope, "scatter") && 2, () => leaderStore(scope)],
    [has(scope, "arrays") && 1, () => wholeArray(scope)],
    [nests && has(scope, "guards") && scope.repeats < 4 && 6, () => guardedAccess(scope, depth)],
    [
      nests && has(scope, "deep nesting") && scope.cost.size < 60 && 8,
      () => deepNest(scope, depth),
    ],
    [nests && 7, () => branch(scope, depth)],
    [nests && has(scope, "loops") && 8, () => loop(scope, depth)],
    [nests && has(scope, "switch") && 4, () => switchStatement(scope, depth)],
    [nests && has(scope, "labels") && 2, () => labelledBlock(scope, depth)],
    [depth > 1 && has(scope, "closures") && 4, () => closureDeclaration(scope)],
    [nests && 5, () => objectDeclaration(scope)],
  ]);
}

/** In JavaScript, replacing an object would leave those who hold it with the old one. */
function changeableType({ plan }: Scope): Type {
  return plan.javascript ? anyScalar(plan) : anyType(plan);
}

export function declaration(scope: Scope): Part {
  const { plan } = scope;
  const type = anyType(plan);
  const text = freshName(plan, "v");
  const isObject = type.kind === "struct" || type.kind === "array";
  const declared = (keyword: string, value: Part, traits: Partial<Variable>) => {
    scope.variables.push({ text, type, local: true, ...traits });
    const typed = type.kind === "struct" || !value || plan.chance.happens(0.5);
    return code`${keyword} ${text}${typed ? annotation(type) : ""}${value && code` = ${value}`};`;
  };
  const variable = { assignable: !(plan.javascript && isObject), editable: type.kind !== "matrix" };
  return plan.chance.choose([
    [5, () => declared("let", fresh(scope, type, 2), variable)],
    [isInferred(scope, type) && 8, () => inferred(scope, text, type as ScalarType)],
    [!plan.javascript && 1, () => declared("let", "", variable)],
    [2, () => declared("const", small(scope, type, 2), { constant: true })],
    [
      isObject && 2,
      () => declared("const", fresh(scope, type, 2), { constant: true, editable: true }),
    ],
  ]);
}

/** A variable that starts from a plain number, and takes its type from its uses. */
function inferred(scope: Scope, text: string, type: ScalarType): Part {
  scope.variables.push({ text, type, local: true, assignable: true });
  return `let ${text} = ${plainLiteral(scope, type)};`;
}

/** The scalars of a value, each as an `i32` expression. */
function scalarsOf(text: string, type: Type): string[] {
  if (type.kind === "scalar") return [type === i32 ? text : `i32(${text})`];
  return partTypes(type).flatMap((part, position) => {
    const step = type.kind === "struct" ? `.${type.fields[position]!.name}` : `[${position}]`;
    return scalarsOf(text + step, part);
  });
}

/** Puts a variable into the output, or a sample of a large one. */
export function noteOf(scope: Scope, { text, type }: Variable): Piece {
  const scalars = scope.plan.chance.shuffled(scalarsOf(text, type)).slice(0, 4);
  return removable(scope.note(scalars.join(" + ")));
}

function swap(scope: Scope): Part | undefined {
  const type = anyScalar(scope.plan);
  const [first, second] = [writable(scope, type, 1), writable(scope, type, 1)];
  if (!first || !second) return undefined;
  return code`[${first}, ${second}] = [${second}, ${type === bool ? first : small(scope, type, 1)}];`;
}

/** `fill` or `forEach`. */
function wholeArray(scope: Scope): Part | undefined {
  const { plan } = scope;
  const array = plan.chance.anyOf(scope.variables.filter(({ type }) => type.kind === "array"));
  if (array?.type.kind !== "array" || array.type.length! * scope.repeats > 100) return undefined;
  const { element, length } = array.type;
  if (array.editable && plan.chance.happens(0.4)) {
    return code`${array.text}.fill(${fresh(scope, element, 1)});`;
  }
  const text = freshName(plan, "item");
  const repeats = scope.repeats * length!;
  const inner = { ...functionScope(scope, () => "return;"), cost: scope.cost, repeats };
  inner.variables.push({ text, type: element });
  return code`${array.text}.forEach((${text}) => {\n${block(inner, 1)}});`;
}

function destructuring(scope: Scope): Part | undefined {
  const { plan } = scope;
  const type = anyType(plan);
  if (type.kind !== "struct" && type.kind !== "array" && type.kind !== "vector") return undefined;
  if (partTypes(type).length > 4) return undefined;
  const value = small(scope, type, 2);
  const patterns = partTypes(type).map((part, position) => {
    const text = freshName(plan, "part");
    scope.variables.push({ text, type: part, constant: true });
    if (type.kind === "array") return text;
    return `${type.kind === "struct" ? type.fields[position]!.name : COMPONENTS[position]}: ${text}`;
  });
  const pattern = type.kind === "array" ? `[${patterns.join(", ")}]` : `{ ${patterns.join(", ")} }`;
  return code`const ${pattern}${annotation(type)} = ${value};`;
}

function swizzleAssignment(scope: Scope): Part | undefined {
  const { plan } = scope;
  const whole = anyVector(plan);
  const part = anyVector(plan, whole.scalar);
  const editable = scope.variables.filter((variable) => variable.editable);
  const place = part.size <= whole.size && writable({ ...scope, variables: editable }, whole, 1);
  if (!place) return undefined;
  const letters = plan.chance.shuffled(COMPONENTS.slice(0, whole.size)).slice(0, part.size);
  const operator = whole.scalar === "bool" ? "=" : plan.chance.oneOf(["=", "+="]);
  return code`${place}.${letters.join("")} ${operator} ${small(scope, part, 2)};`;
}
