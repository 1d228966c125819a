/**
 * The IR: typed, structured and immutable. Classes, generics, closures and inference are gone.
 *
 * When things happen:
 *
 * - Statements run in order, and only statements have effects.
 * - An expression is evaluated when the statement that holds it runs, and reads the variables as
 *   they are then. It has no effects, always ends and never traps, so its parts may be evaluated
 *   in any order, twice, or although a `conditional`, `&&` or `||` would skip them.
 * - The exceptions are a `call`, and a `builtin` whose table entry has an effect. Each stands only
 *   as the whole value of an `evaluate`, or of the `declare` of a `"let"`.
 *
 * A place is a `variable` under any chain of `field`, `index` and one-component `swizzle`. Values
 * of types that hold atomics or unsized arrays are never loaded: they occur only as places.
 *
 * Variables, functions and labels are symbols, equal when they are `===`. Their names are hints
 * for printers, and need be neither unique nor legal in a target. Expression nodes may be shared,
 * so an analysis must not attach to one what depends on where it stands.
 */
import type { Extent } from "@lanewise/format";
import type { BuiltinName } from "../builtins/table.ts";
import type { Span } from "../source.ts";
import type { BuiltinInput, BuiltinOutput, Channel, Stage } from "./stages.ts";
import type { Type } from "./types.ts";
import type { Value } from "./values.ts";

/** One entry point, with all that it reaches and nothing else. */
export interface Program {
  readonly entry: EntryPoint;
  /** Callees come before their callers, so the entry's function is last. Nothing recurses. */
  readonly functions: readonly FunctionDefinition[];
  /** In source order, which for bindings and for overrides is the order of the reflection. */
  readonly globals: readonly GlobalVariable[];
}

export interface EntryPoint {
  readonly name: string;
  /** A `"helper"` is an exported function, with ordinary parameters and a result. */
  readonly stage: Stage | "helper";
  /**
   * For a vertex or a fragment: what each field of the result is. That struct is used nowhere else,
   * and is built in each `return`. A fragment with no outputs returns nothing.
   */
  readonly outputs?: readonly (BuiltinOutput | Channel)[];
  /** All ones outside compute. */
  readonly workgroupSize: Extent;
  /** The width that `@subgroupSize` guarantees. */
  readonly subgroupSize?: number;
  readonly subgroupSizeSpan?: Span;
  /** Marked `@portable`: leaving the gather-only tier is an error. */
  readonly portable: boolean;
  /** The stage's decorator, or a helper's name. */
  readonly span: Span;
}

export interface FunctionSymbol {
  readonly name: string;
}

export interface FunctionDefinition {
  readonly symbol: FunctionSymbol;
  /** Each is a `"parameter"` or an `"inout"`. Those of an entry have an `input` or a `channel`. */
  readonly parameters: readonly LocalVariable[];
  readonly result: Type;
  /** Unless the result is void, no path reaches the end without a `return`. */
  readonly body: Block;
  readonly span: Span;
}

// Variables

export type Variable = LocalVariable | GlobalVariable;
export type GlobalVariable = BufferVariable | HandleVariable | ModuleVariable;

interface Declared {
  readonly name: string;
  readonly type: Type;
  readonly span: Span;
}

/**
 * A `"let"` and a `"parameter"` never change. A `"var"` does. An `"inout"` is a parameter that is
 * the caller's variable: its argument is a whole `"var"` or `"inout"`, and no two in a call are the
 * same. So nothing aliases, and copying in and out is as good as a pointer.
 */
export interface LocalVariable extends Declared {
  readonly space: "let" | "var" | "parameter" | "inout";
  /** Made by the compiler. A printer's passes may fold it back into the expression that uses it. */
  readonly temporary?: true;
  readonly input?: BuiltinInput;
  readonly channel?: Channel;
}

export type { BuiltinInput };

export interface BufferVariable extends Declared {
  readonly space: "uniform" | "storage";
  readonly access: "read" | "read_write";
  readonly group: number;
  readonly binding: number;
}

/** A texture or a sampler. It stands only as an operand of a texture function. */
export interface HandleVariable extends Declared {
  readonly space: "handle";
  readonly initial?: undefined;
  readonly group: number;
  readonly binding: number;
}

/** A `"private"` is per invocation. A `"constant"` is an array or struct worth holding once. */
export interface ModuleVariable extends Declared {
  readonly space: "workgroup" | "private" | "override" | "constant";
  /** Absent means zero, or for an override that the host must give a value. */
  readonly initial?: Value;
}

// Expressions

export type Expression =
  | Constant
  | VariableReference
  | FieldAccess
  | IndexAccess
  | Swizzle
  | ArrayLength
  | Construct
  | Convert
  | Unary
  | Binary
  | Conditional
  | BuiltinCall
  | Call;

interface Typed {
  readonly type: Type;
  readonly span: Span;
}

/** Always finite. */
export interface Constant extends Typed {
  readonly kind: "constant";
  readonly value: Value;
}

export interface VariableReference extends Typed {
  readonly kind: "variable";
  readonly variable: Variable;
}

export interface FieldAccess extends Typed {
  readonly kind: "field";
  readonly base: Expression;
  readonly field: number;
}

/** Indexes an array, a matrix or a vector, which need not be a place, by an `i32` or a `u32`. */
export interface IndexAccess extends Typed {
  readonly kind: "index";
  readonly base: Expression;
  readonly index: Expression;
  /**
   * What an index out of range does. `"checked"`: the whole read gives zero, the whole write is
   * dropped, and an atomic is dropped and gives zero. `"contained"` (under `@unchecked`): anything
   * that stays inside the array. `"proven"`: it cannot happen where the access takes effect.
   */
  readonly bounds: "checked" | "contained" | "proven";
}

/** One component gives a scalar, and several a vector. */
export interface Swizzle extends Typed {
  readonly kind: "swizzle";
  readonly base: Expression;
  readonly components: readonly number[];
}

/** The `u32` length of a place that is an unsized array. It may be 0. */
export interface ArrayLength extends Typed {
  readonly kind: "length";
  readonly base: Expression;
}

/**
 * A vector from one scalar (a splat) or from scalars and vectors of its own scalar type; a matrix
 * from its columns; an array from all its elements; a struct from all its fields.
 */
export interface Construct extends Typed {
  readonly kind: "construct";
  readonly operands: readonly Expression[];
}

/** Changes the scalar type of a scalar or vector: by value, or keeping the bits. */
export interface Convert extends Typed {
  readonly kind: "convert" | "bitcast";
  readonly operand: Expression;
}

/** Per component, on a scalar or vector. `-` wraps, on `u32` too. */
export interface Unary extends Typed {
  readonly kind: "unary";
  readonly operator: UnaryOperator;
  readonly operand: Expression;
}

export type UnaryOperator = "-" | "!" | "~";

/**
 * Per component, on two scalars or vectors of one type: a scalar beside a vector is already
 * splatted. `+` and `-` also take two matrices. Beyond that:
 *
 * - Integers wrap, `x / 0` is `x` and `x % 0` is 0. A float `%` is `x - y * trunc(x / y)`.
 * - A shift's count is `u32` in the shape of its left operand, and is taken modulo 32.
 * - `&`, `|`, `==` and `!=` also take `bool`s. `&&` and `||` take scalar `bool`s alone.
 * - `product` is linear algebra: a matrix times a matrix, vector or scalar, on either side.
 */
export interface Binary extends Typed {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%";
export type BitOperator = "&" | "|" | "^" | "<<" | ">>";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type BinaryOperator =
  | ArithmeticOperator
  | BitOperator
  | ComparisonOperator
  | "&&"
  | "||"
  | "product";

/** Chooses between two scalars or vectors by a scalar `bool`. */
export interface Conditional extends Typed {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** The operands match one of the built-in's signatures exactly: scalars are already splatted. */
export interface BuiltinCall extends Typed {
  readonly kind: "builtin";
  readonly name: BuiltinName;
  readonly operands: readonly Expression[];
}

export interface Call extends Typed {
  readonly kind: "call";
  readonly callee: FunctionSymbol;
  readonly operands: readonly Expression[];
}

// Statements

/** A scope. Nothing follows a `break`, `continue` or `return` in it. */
export type Block = readonly Statement[];

export type Statement =
  | Declare
  | Assign
  | Evaluate
  | If
  | Switch
  | Loop
  | LabelledBlock
  | Jump
  | Return
  | Log;

interface Located {
  readonly span: Span;
}

/** Declares a `"let"` or a `"var"`, afresh each time it runs. */
export interface Declare extends Located {
  readonly kind: "declare";
  readonly variable: LocalVariable;
  readonly value: Expression;
}

export interface Assign extends Located {
  readonly kind: "assign";
  readonly place: Expression;
  readonly value: Expression;
}

/** Makes a call for its effects, and drops any result. */
export interface Evaluate extends Located {
  readonly kind: "evaluate";
  readonly value: Call | BuiltinCall;
}

export interface If extends Located {
  readonly kind: "if";
  readonly condition: Expression;
  readonly whenTrue: Block;
  readonly whenFalse: Block;
}

/** Runs the one case that lists the integer `selector`. Nothing falls through or breaks from it. */
export interface Switch extends Located {
  readonly kind: "switch";
  readonly selector: Expression;
  readonly cases: readonly { readonly values: readonly number[]; readonly body: Block }[];
  readonly otherwise: Block;
}

export interface Label {
  readonly name: string;
}

/**
 * Repeats `body` and then `continuing`, until a jump leaves. A loop's condition is an `if` in its
 * body that breaks. `continue` goes to `continuing`, which sees none of the body's variables and
 * which no jump leaves, except that it may end in `if (…) break` of this loop, as `do…while` does.
 */
export interface Loop extends Located {
  readonly kind: "loop";
  readonly label: Label;
  readonly body: Block;
  readonly continuing: Block;
}

/** Runs once. A `break` of its label skips the rest. */
export interface LabelledBlock extends Located {
  readonly kind: "block";
  readonly label: Label;
  readonly body: Block;
}

/** Its target is any enclosing loop or, for `break`, labelled block. */
export interface Jump extends Located {
  readonly kind: "break" | "continue";
  readonly label: Label;
}

export interface Return extends Located {
  readonly kind: "return";
  readonly value?: Expression;
}

/** `console.log`. The line is the parts run together; separating spaces are already in the text. */
export interface Log extends Located {
  readonly kind: "log";
  readonly parts: readonly (string | Expression)[];
}
