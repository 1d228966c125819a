import type { Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Instance } from "./instance.ts";
import type { Operand } from "./operand.ts";

/** What a name means as a value. */
export type Binding = Operand | Deferred | Pending;

/** A top-level declaration, worked out when it is first needed so that order doesn't matter. */
export interface Deferred {
  readonly kind: "deferred";
  readonly span: Span;
  readonly compute: () => Operand | Computed;
  result?: Operand | Computed | "computing";
}

/** A top-level constant that depends on overrides or uniforms, and so is worked out at each use. */
export interface Computed {
  readonly kind: "computed";
  readonly instance: Instance;
}

/** A local whose declaration has not been reached, but which already hides outer names. */
export interface Pending {
  readonly kind: "pending";
  readonly span: Span;
}

/** Generics range over types and over numbers. */
export type TypeArgument = Type | number;

/** What a name means as a type. */
export type TypeSymbol = BuiltinType | DeclaredType | EnumType | TypeParameter | BrokenType;

export interface BuiltinType {
  readonly kind: "builtin";
  readonly name: string;
}

export interface DeclaredType {
  readonly kind: "declared";
  readonly node: syntax.ClassDeclaration | syntax.InterfaceDeclaration | syntax.TypeAlias;
  readonly scope: Scope;
  /** By type arguments. `undefined` is a type whose error is already reported. */
  readonly instances: Map<string, Type | "resolving" | undefined>;
  /** A class's static members. */
  readonly statics: Scope;
}

export interface EnumType {
  readonly kind: "enum";
  readonly node: syntax.EnumDeclaration;
  readonly members: Scope;
}

export interface TypeParameter {
  readonly kind: "parameter";
  /** Unknown while the call's arguments have not decided it. */
  argument: TypeArgument | undefined;
  readonly declaration?: Span;
}

/** A name whose import failed, or a type parameter that no call decides. */
export interface BrokenType {
  readonly kind: "broken";
  readonly declaration?: Span;
}

/** As in TypeScript, values and types have separate names. */
export class Scope {
  readonly parent: Scope | undefined;
  /** The class whose private members are visible here. */
  owner: syntax.ClassDeclaration | undefined;
  #values: Map<string, Binding> | undefined;
  #types: Map<string, TypeSymbol> | undefined;

  constructor(parent?: Scope) {
    this.parent = parent;
    this.owner = parent?.owner;
  }

  get values(): Map<string, Binding> {
    return (this.#values ??= new Map());
  }

  get types(): Map<string, TypeSymbol> {
    return (this.#types ??= new Map());
  }

  findValue(name: string): Binding | undefined {
    return this.#values?.get(name) ?? this.parent?.findValue(name);
  }

  findType(name: string): TypeSymbol | undefined {
    return this.#types?.get(name) ?? this.parent?.findType(name);
  }

  /** Every visible name, innermost first. */
  names(kind: "values" | "types"): string[] {
    return [...this[kind].keys(), ...(this.parent?.names(kind) ?? [])];
  }
}
