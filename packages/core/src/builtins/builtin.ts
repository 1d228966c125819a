import type { Type } from "../ir/types.ts";
import type { Value } from "../ir/values.ts";

/** All that the compiler, the interpreter and the manual know of a built-in function. */
export interface Builtin {
  /** One sentence, for the manual and for editors. */
  readonly summary: string;
  readonly parameterNames: readonly string[];
  /** Every concrete overload. Where plain numbers fit several, the first is taken. */
  readonly signatures: readonly Signature[];
  /** Each component of the result depends on the same component of the operands alone. */
  readonly componentwise: boolean;
  /** A scalar may stand where a signature has a vector, and is splatted. */
  readonly broadcasts: boolean;
  readonly effect: BuiltinEffect;
  /** The meaning of a built-in with no effect. The operands have the signature's types. */
  readonly evaluate?: (operands: readonly Value[], signature: Signature) => Value;
}

export interface Signature {
  readonly parameters: readonly Type[];
  readonly result: Type;
  /** For a texture function, what each parameter is for. */
  readonly roles?: readonly TextureRole[];
}

export type TextureRole =
  | "texture"
  | "sampler"
  | "coordinates"
  | "layer"
  | "level"
  | "bias"
  | "ddx"
  | "ddy"
  | "reference"
  | "offset"
  | "component"
  | "value";

/**
 * - `"atomic"`: the first operand is a place of atomic type, which is read and perhaps written.
 * - `"barrier"`: the whole workgroup must make the call together. `workgroupUniformLoad` is one;
 *   its operand is a workgroup place of any sized type, so it lists no signatures.
 * - `"subgroup"`: the result depends on which other invocations make the call.
 * - `"derivative"`: a fragment's whole quad must make the call together.
 * - `"store"`: it writes the storage texture that is its first operand.
 * - `"discard"`: the fragment runs on, but its outputs and later writes are dropped.
 */
export type BuiltinEffect =
  | "none"
  | "atomic"
  | "barrier"
  | "subgroup"
  | "derivative"
  | "store"
  | "discard";
