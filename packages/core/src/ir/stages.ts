/** What passes into and out of an entry. */
import type { Span } from "../source.ts";
import {
  bool,
  f32,
  u32,
  vectorType,
  type ScalarType,
  type Type,
  type VectorType,
} from "./types.ts";

export type Stage = "compute" | "vertex" | "fragment";

interface BuiltinValue {
  readonly type: Type;
  readonly stages: readonly Stage[];
}

const vec3u = vectorType("u32", 3);
const vec4f = vectorType("f32", 4);

function valueOf(type: Type, ...stages: Stage[]): BuiltinValue {
  return { type, stages };
}

export const BUILTIN_INPUTS = {
  global_invocation_id: valueOf(vec3u, "compute"),
  local_invocation_id: valueOf(vec3u, "compute"),
  local_invocation_index: valueOf(u32, "compute"),
  workgroup_id: valueOf(vec3u, "compute"),
  num_workgroups: valueOf(vec3u, "compute"),
  vertex_index: valueOf(u32, "vertex"),
  instance_index: valueOf(u32, "vertex"),
  position: valueOf(vec4f, "fragment"),
  front_facing: valueOf(bool, "fragment"),
  sample_index: valueOf(u32, "fragment"),
  sample_mask: valueOf(u32, "fragment"),
  subgroup_size: valueOf(u32, "compute", "fragment"),
  subgroup_invocation_id: valueOf(u32, "compute", "fragment"),
  subgroup_id: valueOf(u32, "compute"),
  num_subgroups: valueOf(u32, "compute"),
};

export const BUILTIN_OUTPUTS = {
  position: valueOf(vec4f, "vertex"),
  frag_depth: valueOf(f32, "fragment"),
  sample_mask: valueOf(u32, "fragment"),
};

export type BuiltinInput = keyof typeof BUILTIN_INPUTS;
export type BuiltinOutput = keyof typeof BUILTIN_OUTPUTS;

/** A vertex attribute, a value that passes between the stages, or a colour target. */
export interface Channel {
  readonly name: string;
  /** Never of `bool`. */
  readonly type: ScalarType | VectorType;
  readonly location: number;
  /**
   * The author gave no `@location`, so between stages it is matched by name. Its number suits the
   * first vertex entry of the same file that supplies it; a pipeline of any other must renumber it.
   */
  readonly matchesByName: boolean;
  /** Between stages alone. Integers are always `"flat"`. */
  readonly interpolation?: "perspective" | "linear" | "flat";
  readonly sampling?: "center" | "centroid" | "sample" | "first" | "either";
  readonly span: Span;
}
