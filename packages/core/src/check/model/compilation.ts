import { problem, type Problem } from "../../diagnostics/problem.ts";
import type * as ir from "../../ir/nodes.ts";
import type { StructType, Type } from "../../ir/types.ts";
import type { LimitName } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "./body.ts";
import type { Findings, Instance } from "./instance.ts";
import type { Invocation, Operand, UserFunction } from "./operand.ts";
import type { DeclaredType, Scope, TypeArgument } from "./scope.ts";

/** The entrances of the checker's recursion. Passing them in keeps its files free of cycles. */
export interface Visitors {
  readonly expression: (body: Body, node: syntax.Expression, hint: Type | undefined) => Operand;
  readonly member: (body: Body, base: Operand, name: syntax.Identifier, span: Span) => Operand;
  readonly call: (body: Body, callee: Operand, call: Invocation) => Operand;
  readonly statements: (body: Body, nodes: readonly syntax.Statement[]) => void;
}

/** What the source says of a struct, beyond its fields. */
export interface StructOrigin {
  readonly symbol: DeclaredType | undefined;
  readonly typeArguments: readonly TypeArgument[];
  /** Where its members are checked: the declaration's scope, with the type arguments bound. */
  readonly scope: Scope;
  readonly properties: ReadonlyMap<string, FieldOrigin>;
  readonly methods: Map<syntax.Method, UserFunction>;
}

export interface FieldOrigin {
  readonly name: syntax.Identifier;
  readonly span: Span;
  readonly modifiers: readonly syntax.Modifier[];
  readonly decorators: readonly syntax.Decorator[];
}

/** A local vector, matrix, struct or array, followed to see whether a write to it is lost. */
export interface Tracked {
  readonly role: "const" | "let" | "parameter";
  readonly owner: Body;
  /** What it is a copy of at present, or `undefined` while it holds a fresh value. */
  copyOf: Span | undefined;
  /** Source positions, of where any part is read and of where all of it is stored or returned. */
  readonly reads: Set<number>;
  readonly stores: Set<number>;
  readonly changes: Change[];
}

/** A write to a copy. */
interface Change {
  readonly span: Span;
  readonly since: number;
  readonly copyOf: Span;
  /** The variable is fresh, and only holds the copy. */
  readonly isHeld: boolean;
  /** Where the write is missed only if this variable is read from that position on. */
  readonly original: { readonly tracked: Tracked; readonly since: number } | undefined;
}

/** The way from a value to a part of it, as in `"rays.[].origin."`. */
export type Path = string;

/** A struct or an array, inside a fresh value, that TypeScript would share with `source`. */
export interface CopiedPart {
  readonly path: Path;
  readonly span: Span;
  readonly source: ir.Expression;
  /** For the argument of a call: the source position from which the original could miss a write. */
  readonly handedOverAt?: number;
}

/** A buffer, texture or sampler, whose slot is filled in once every file's decorators are known. */
export interface DeclaredBinding {
  readonly variable: (ir.BufferVariable | ir.HandleVariable) & { binding: number };
  readonly hasExplicitBinding: boolean;
}

/** The state that the checking of one file, with its imports, shares. */
export class Compilation {
  readonly visitors: Visitors;
  /** Problems that no later round can take back. */
  readonly problems: Problem[] = [];
  /** The checked code whose findings count, with those of all that it calls. */
  readonly roots: Findings[] = [];
  readonly instances = new Map<ir.FunctionSymbol, Instance>();
  readonly origins = new Map<StructType, StructOrigin>();
  /** Tuples and unnamed structs, by their fields. */
  readonly shapes = new Map<string, StructType>();
  readonly tracked = new Map<ir.Variable, Tracked>();
  readonly copiedParts = new Map<ir.Variable, readonly CopiedPart[]>();
  /** What a function writes of each variable that it takes by reference. */
  readonly changedPaths = new Map<ir.Variable, ReadonlySet<Path>>();
  /** Unsigned differences that may wrap, with what made them unsigned. */
  readonly suspects = new Map<
    ir.Expression | ir.Variable,
    { span: Span; cause: Span | undefined; isFloatOnly: boolean }
  >();
  /** Unsigned variables that a test expects to fall below a counter that starts at zero. */
  readonly bounds = new Map<ir.Variable, Span>();
  readonly bindings: DeclaredBinding[] = [];
  readonly overrides: ir.ModuleVariable[] = [];
  keepsSightings = false;
  depth = 0;
  specialisations = 0;
  suggestions = 0;
  #exceeded = false;
  #nextId = 0;
  readonly #ids = new WeakMap<object, number>();

  constructor(visitors: Visitors) {
    this.visitors = visitors;
  }

  /** A short name for a type or symbol, for use in a cache's key. */
  keyOf(thing: object | number): string {
    if (typeof thing === "number") return `${thing}`;
    let id = this.#ids.get(thing);
    if (id === undefined) this.#ids.set(thing, (id = this.#nextId++));
    return `#${id}`;
  }

  /** Past a limit of the whole compilation, one error says so and checking winds down. */
  get exceeded(): boolean {
    return this.#exceeded;
  }

  exceed(limit: LimitName, span: Span): void {
    if (!this.#exceeded) this.problems.push(problem("LIMIT_EXCEEDED", span, limit));
    this.#exceeded = true;
  }
}
