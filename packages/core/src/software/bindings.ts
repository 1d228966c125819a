/** The buffers that stand for a texture, a sampler or a pass, as the format lays them out. */
import { TEXTURE_RECORD, type SoftwareRecord } from "@lanewise/format";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { arrayType, f32, i32, u32, vectorType, type StructType, type Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Blanks } from "./library.ts";

const FIELD_TYPES: Record<SoftwareRecord[string], Type> = {
  "array<vec4i, 16>": arrayType(vectorType("i32", 4), 16),
  vec4f: vectorType("f32", 4),
  vec4u: vectorType("u32", 4),
  f32,
  i32,
  bool: u32,
};

/** These backends bind by position, so a slot has only to differ from all of the author's. */
const OWN_GROUP = -1;

/** Each of these adds its buffers to `globals`, and gives the blanks that they fill. */
export function bindRecord(
  globals: ir.GlobalVariable[],
  record: SoftwareRecord,
  name: string,
  span: Span,
): Blanks {
  const kinds = Object.entries(record);
  const fields = kinds.map(([field, kind]) => ({ name: field, type: FIELD_TYPES[kind] }));
  const type: StructType = { kind: "struct", name: "Record", fields };
  const buffer = bind(globals, { space: "uniform", access: "read", name, type, span });
  const blanks = kinds.map(([field, kind], position): [string, ir.Expression] => {
    const value = build.field(buffer, position);
    return [field, kind === "bool" ? build.binary("!=", value, build.zero(u32, span)) : value];
  });
  return Object.fromEntries(blanks);
}

export function bindTexture(
  globals: ir.GlobalVariable[],
  name: string,
  isWritten: boolean,
  span: Span,
): Blanks {
  const blanks = bindRecord(globals, TEXTURE_RECORD, name, span);
  const access = isWritten ? "read_write" : "read";
  const type = arrayType(u32, undefined);
  return { ...blanks, texels: bind(globals, { space: "storage", access, name, type, span }) };
}

function bind(
  globals: ir.GlobalVariable[],
  buffer: Omit<ir.BufferVariable, "group" | "binding">,
): ir.Expression {
  const variable = { ...buffer, group: OWN_GROUP, binding: globals.length };
  globals.push(variable);
  return build.read(variable);
}
