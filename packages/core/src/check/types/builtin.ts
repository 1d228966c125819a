import {
  atomicType,
  bool,
  f32,
  i32,
  matrixType,
  u32,
  vectorType,
  voidType,
  type Type,
} from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import type { TypeArgument } from "../model/scope.ts";
import { makeArray } from "./composite.ts";
import { HANDLE_NAMES } from "./handles.ts";

const DIMENSIONS = [2, 3, 4] as const;

/** The built-in types that need no arguments. */
export const namedTypes: ReadonlyMap<string, Type> = new Map<string, Type>([
  ...Object.entries({ f32, i32, u32, bool, number: f32, boolean: bool, void: voidType }),
  ...DIMENSIONS.flatMap((size): [string, Type][] => [
    [`vec${size}`, vectorType("f32", size)],
    [`vec${size}f`, vectorType("f32", size)],
    [`vec${size}i`, vectorType("i32", size)],
    [`vec${size}u`, vectorType("u32", size)],
    [`vec${size}b`, vectorType("bool", size)],
    [`mat${size}`, matrixType(size, size)],
    ...DIMENSIONS.flatMap((rows): [string, Type][] => [
      [`mat${size}x${rows}`, matrixType(size, rows)],
      [`mat${size}x${rows}f`, matrixType(size, rows)],
    ]),
  ]),
]);

export const ARRAY_NAMES: ReadonlySet<string> = new Set(["array", "Array", "ReadonlyArray"]);

/** These wrap the type of a top-level declaration, and say where it lives. */
export const SPACE_NAMES: ReadonlySet<string> = new Set([
  "uniform",
  "storage",
  "workgroup",
  "override",
]);

export const builtinTypeNames: readonly string[] = [
  ...namedTypes.keys(),
  ...ARRAY_NAMES,
  ...SPACE_NAMES,
  ...HANDLE_NAMES,
  "atomic",
  "Readonly",
];

/** A built-in type with its arguments applied. */
export function applyBuiltinType(
  body: Body,
  name: string,
  typeArguments: readonly TypeArgument[],
  span: Span,
): Type | undefined {
  const named = namedTypes.get(name);
  if (named && typeArguments.length === 0) return named;
  if (HANDLE_NAMES.has(name)) return void body.report("MISPLACED_HANDLE", span);
  if (SPACE_NAMES.has(name)) return void body.report("MISPLACED_SPACE", span, name);
  const [first, second] = typeArguments;
  const only = typeof first === "object" && typeArguments.length === 1 ? first : undefined;
  const wrong = (form: string) => void body.report("TYPE_ARGUMENTS", span, name, form);
  if (ARRAY_NAMES.has(name)) {
    const fits = typeof first === "object" && typeof second !== "object";
    if (!fits || typeArguments.length > 2) return wrong("array<T, N>");
    return makeArray(body, first, second, span);
  }
  if (name === "Readonly") return only ?? wrong("Readonly<T>");
  if (name === "atomic") {
    if (only === u32) return atomicType("u32");
    return only === i32 ? atomicType("i32") : wrong("atomic<u32>` or `atomic<i32>");
  }
  if (named?.kind === "vector" && name === `vec${named.size}`) {
    return only?.kind === "scalar" ? vectorType(only.scalar, named.size) : wrong(`${name}<u32>`);
  }
  return named?.kind === "matrix" && only === f32 ? named : wrong(name);
}
