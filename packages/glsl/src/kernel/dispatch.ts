import { build, u32, vectorType, type ir, type Span, type StructType } from "@lanewise/core";

/** In the order of the format's `FRAGMENT_BLOCK`. The lengths come last. */
const FIELDS = [
  { name: "workgroups", type: vectorType("u32", 3) },
  { name: "threads", type: u32 },
  { name: "row", type: vectorType("u32", 2) },
  { name: "first_fragment", type: u32 },
  { name: "pass", type: u32 },
] as const;

/** The uniform through which the runtime tells a shader what is being drawn. */
export interface DispatchBlock {
  readonly variable: ir.BufferVariable;
  readonly field: (name: (typeof FIELDS)[number]["name"]) => ir.Expression;
  readonly lengthOf: (binding: ir.Variable) => ir.Expression;
}

export function createDispatchBlock(
  bindings: readonly ir.BufferVariable[],
  span: Span,
): DispatchBlock {
  const lengths = bindings.map(({ name }) => ({ name: `${name}_length`, type: u32 }));
  const type: StructType = { kind: "struct", name: "Dispatch", fields: [...FIELDS, ...lengths] };
  const variable: ir.BufferVariable = {
    space: "uniform",
    access: "read",
    name: "dispatch",
    type,
    // GLSL has no slots, but no two buffers of the IR may share one.
    group: Math.max(0, ...bindings.map(({ group }) => group)) + 1,
    binding: 0,
    span,
  };
  const fieldAt = (position: number) => build.field(build.read(variable), position);
  return {
    variable,
    field: (name) => fieldAt(FIELDS.findIndex((field) => field.name === name)),
    lengthOf: (binding) => fieldAt(FIELDS.length + bindings.findIndex((each) => each === binding)),
  };
}
