/** The buffers that stand for a texture, a sampler or a pass, as the format lays them out. */
import { TEXTURE_RECORD, type SoftwareRecord } from "@lanewise/format";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { arrayType, f32, i32, u32, vectorType, type StructType, type Type } from "../ir/types.ts";
import type { Span } from "../source.ts";
import type { Blanks } from "./library.ts";

export interface StandIn {
  readonly buffers: readonly ir.BufferVariable[];
  readonly blanks: Blanks;
}

const FIELD_TYPES: Record<SoftwareRecord[string], Type> = {
  "array<vec4i, 16>": arrayType(vectorType("i32", 4), 16),
  vec4f: vectorType("f32", 4),
  vec4u: vectorType("u32", 4),
  f32,
  i32,
  bool: u32,
};

/** These backends bind by position, so slots mean nothing. */
const NO_SLOT = { group: 0, binding: 0 };

export function recordStandIn(record: SoftwareRecord, name: string, span: Span): StandIn {
  const kinds = Object.entries(record);
  const fields = kinds.map(([field, kind]) => ({ name: field, type: FIELD_TYPES[kind] }));
  const type: StructType = { kind: "struct", name: "Record", fields };
  const buffer = { space: "uniform", access: "read", name, type, span, ...NO_SLOT } as const;
  const blanks = kinds.map(([field, kind], position): [string, ir.Expression] => {
    const value = build.field(build.read(buffer), position);
    return [field, kind === "bool" ? build.binary("!=", value, build.zero(u32, span)) : value];
  });
  return { buffers: [buffer], blanks: Object.fromEntries(blanks) };
}

export function textureStandIn(name: string, isWritten: boolean, span: Span): StandIn {
  const { buffers, blanks } = recordStandIn(TEXTURE_RECORD, name, span);
  const access = isWritten ? "read_write" : "read";
  const type = arrayType(u32, undefined);
  const texels = { space: "storage", access, name, type, span, ...NO_SLOT } as const;
  return { buffers: [...buffers, texels], blanks: { ...blanks, texels: build.read(texels) } };
}
