import type { Type } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Operand } from "./operand.ts";
import type { Binding, Scope, TypeSymbol } from "./scope.ts";

/** One occurrence of a name, as the checker saw it. They are kept only when an editor asks. */
export type Sighting = { readonly name: syntax.Identifier } & (
  | { readonly kind: "value"; readonly binding: Binding | undefined; readonly scope?: Scope }
  | { readonly kind: "type"; readonly symbol: TypeSymbol | undefined; readonly scope?: Scope }
  | { readonly kind: "member"; readonly base: Operand | Type }
  | { readonly kind: "method"; readonly owner: syntax.ClassDeclaration }
  | { readonly kind: "key" }
  | { readonly kind: "field"; readonly type: Type | undefined }
);
