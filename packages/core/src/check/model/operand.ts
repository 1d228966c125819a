import type * as ir from "../../ir/nodes.ts";
import { typeName, type StructType, type Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "./body.ts";
import type { Inference, Open } from "./inference.ts";
import type { Instance } from "./instance.ts";
import type { Scope, TypeArgument, TypeSymbol } from "./scope.ts";

/**
 * What checking an expression gives. Only a `Typed` exists at run time. Numbers, lists and objects
 * wait for their use to give them a type, and the rest are known wholly at compile time.
 */
export type Operand =
  | Typed
  | Plain
  | List
  | Fields
  | Callable
  | Intrinsic
  | TypeName
  | Namespace
  | Nothing
  | Failed;

interface Located {
  readonly span: Span;
}

export interface Typed extends Located {
  readonly kind: "typed";
  readonly expression: ir.Expression;
  /** For a scalar, or an array of them, whose type is inferred from its uses. */
  readonly open?: Open | undefined;
  /** Why it cannot be assigned as a whole, though its parts may be. */
  readonly fixed?: "const" | "readonly" | undefined;
  /** Held in a temporary, where TypeScript would have shared an existing object. */
  readonly copied?: boolean | undefined;
  /** What an initialiser was before it took its declared type. */
  readonly literal?: Operand;
}

/** A literal, or arithmetic on literals, at JavaScript's precision. */
export interface Plain extends Located {
  readonly kind: "plain";
  readonly value: number;
  readonly isFloat: boolean;
  /** For a member of an enum, how many members that enum has. */
  readonly enumSize?: number;
}

export interface List extends Located {
  readonly kind: "list";
  readonly items: readonly Operand[];
  readonly table?: Table;
}

/** A top-level constant list is held once for each type that it is used at. */
export interface Table {
  readonly name: string;
  readonly span: Span;
  readonly variables: Map<Type, ir.ModuleVariable>;
}

export interface Fields extends Located {
  readonly kind: "fields";
  readonly fields: ReadonlyMap<string, Operand>;
  /** The names written out, as against those that a spread brought. */
  readonly written: readonly syntax.Identifier[];
  /** The type of the struct that was spread into it, if it has no other fields. */
  readonly like?: StructType | undefined;
}

export interface Callable extends Located {
  readonly kind: "function";
  readonly target: UserFunction;
  readonly receiver?: Typed;
}

/** A function, method, constructor or closure, before it is specialised. */
export interface UserFunction {
  /** What the printed code calls it. */
  readonly name: string;
  /** What messages call it, if that differs. */
  readonly shown?: string;
  /** Its name, where it has one. */
  readonly span: Span;
  readonly node: syntax.FunctionLike;
  readonly scope: Scope;
  readonly instances: Map<string, Instance | "checking">;
  readonly unchecked: boolean;
  readonly isEntry?: boolean;
  /** A closure has this: it shares the inference of the function that it stands in. */
  readonly enclosing?: Inference | undefined;
  /** A constructor has this: it declares `this` and runs the fields' initialisers. */
  readonly construct?: (body: Body) => Typed;
}

/** A function that the checker implements: a built-in, or a method of arrays. */
export interface Intrinsic extends Located {
  readonly kind: "intrinsic";
  readonly name: string;
  readonly invoke: (body: Body, call: Invocation) => Operand;
  readonly receiver?: Typed;
  /** It holds this function to a written function type. */
  readonly wraps?: Callable | Intrinsic;
}

export interface Invocation {
  readonly span: Span;
  /** Stays the same from one round of inference to the next. */
  readonly site: object;
  readonly operands: readonly Operand[];
  readonly typeArguments: readonly TypeArgument[];
  readonly receiver?: Typed | undefined;
  /** The type that the result is likely to be wanted at. */
  readonly hint?: Type | undefined;
  /** The callee may take fewer arguments than it is given. */
  readonly lenient?: boolean;
}

export interface TypeName extends Located {
  readonly kind: "type";
  readonly symbol: TypeSymbol;
}

/** `Math`, `console`, or an `import * as`. */
export interface Namespace extends Located {
  readonly kind: "namespace";
  readonly members: Scope;
}

/** The result of a function that returns none. */
export interface Nothing extends Located {
  readonly kind: "void";
}

/** Something whose error is already reported. Whatever uses it fails too, in silence. */
export interface Failed extends Located {
  readonly kind: "failed";
}

export function typed(expression: ir.Expression, open?: Open, span = expression.span): Typed {
  return { kind: "typed", span, expression, open, fixed: undefined, copied: undefined };
}

/** The operand with some of what is known of it replaced. It is written out because it is hot. */
export function marked(
  { span, expression, open }: Typed,
  fixed: Typed["fixed"],
  copied?: boolean,
): Typed {
  return { kind: "typed", span, expression, open, fixed, copied };
}

export function plain(value: number, isFloat: boolean, span: Span): Plain {
  return { kind: "plain", span, value, isFloat };
}

export function nothing(span: Span): Nothing {
  return { kind: "void", span };
}

export function failed(span: Span): Failed {
  return { kind: "failed", span };
}

export function isFailed(operand: Operand): operand is Failed {
  return operand.kind === "failed";
}

export function isFunction(operand: Operand): operand is Callable | Intrinsic {
  return operand.kind === "function" || operand.kind === "intrinsic";
}

/** Whether a plain number could be an integer. */
export function isWhole(operand: Plain): boolean {
  return !operand.isFloat && Number.isInteger(operand.value);
}

/** The number that an operand is known to be. */
export function knownNumber(operand: Operand): number | undefined {
  if (operand.kind === "plain") return operand.value;
  if (operand.kind !== "typed" || operand.expression.kind !== "constant") return undefined;
  return typeof operand.expression.value === "number" ? operand.expression.value : undefined;
}

/** What a message calls it. */
export function describe(operand: Operand): string {
  switch (operand.kind) {
    case "typed":
      return `\`${typeName(operand.expression.type)}\``;
    case "plain":
      return "a number";
    case "list":
      return `a list of ${operand.items.length}`;
    case "fields":
      return "an object";
    case "function":
    case "intrinsic":
      return "a function";
    case "type":
      return "a type";
    case "namespace":
      return "a namespace";
    case "void":
    case "failed":
      return "`void`";
  }
}
