/** A function's result: declared, or inferred from its `return` statements (Rule 8.1). */
import * as build from "../../ir/build.ts";
import { completes } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { voidType, type Type } from "../../ir/types.ts";
import { rootVariable } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import {
  coerce,
  coerceInto,
  materializeOpen,
  naturalType,
  sizedLike,
} from "../expressions/coerce.ts";
import { escapingParts, partsOf, isCopy } from "../expressions/copied-parts.ts";
import { noteStored } from "../expressions/copies.ts";
import { refresh } from "../expressions/numbers.ts";
import type { Body } from "../model/body.ts";
import type { CopiedPart } from "../model/compilation.ts";
import type { Open } from "../model/inference.ts";
import type { Instance } from "../model/instance.ts";
import { nothing, type Failed, type Operand, type Typed } from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";
import { requireValueType } from "../types/composite.ts";
import { inferFrom, tryResolve } from "../types/match.ts";
import { resolveType } from "../types/resolve.ts";

/** Follows the `return` statements of one round of checking a function. */
export class Returns {
  readonly copiedParts: CopiedPart[] = [];
  readonly #body: Body;
  readonly #node: syntax.FunctionLike;
  readonly #scope: Scope;
  /** Unknown until the first `return`, unless it is declared. */
  #type: Type | undefined;
  #first: Typed | undefined;
  #failed = false;
  #kind: Instance["returns"] | undefined;

  constructor(body: Body, node: syntax.FunctionLike, imposed: Type | undefined) {
    this.#body = body;
    this.#node = node;
    this.#scope = body.scope;
    this.#type = imposed ?? (node.result && tryResolve(body, node.result, body.scope));
  }

  get type(): Type {
    return this.#first ? refresh(this.#first).expression.type : (this.#type ?? voidType);
  }

  get open(): Open | undefined {
    return this.#first?.open;
  }

  get failed(): boolean {
    return (
      !this.#type &&
      (this.#failed || (!this.#first && this.#body.mayOmitReturn && this.#body.broken))
    );
  }

  get kind(): Instance["returns"] {
    return this.#kind ?? "fresh";
  }

  check(node: syntax.Expression | undefined, span: Span): void {
    const body = this.#body;
    const operand = node ? body.check(node, this.#type) : nothing(span);
    const isConcise = node === this.#node.body;
    const givesNothing = operand.kind === "void" || (isConcise && this.#type === voidType);
    if (givesNothing && !this.#first && (this.#type ?? this.#declared(operand)) === voidType) {
      this.#type = voidType;
      return body.emit({ kind: "return", span });
    }
    const value = this.#convert(operand, !node);
    if (value.kind === "failed") {
      this.#failed = true;
      return body.emit({ kind: "return", span });
    }
    noteStored(body, value.expression);
    this.copiedParts.push(...escapingParts(body, partsOf(body, operand, value.expression.type)));
    const kind = node?.kind === "this" ? "this" : this.#sharing(operand);
    this.#kind = !this.#kind || this.#kind === kind ? kind : "copy";
    body.emit({ kind: "return", span, value: value.expression });
  }

  /** A local that holds a fresh value is still fresh when it is returned. */
  #sharing(operand: Operand): "copy" | "fresh" {
    if (!isCopy(operand) || operand.kind !== "typed") return "fresh";
    const root = rootVariable(operand.expression);
    const tracked = root && this.#body.compilation.tracked.get(root);
    return tracked?.owner === this.#body && !tracked.copyOf ? "fresh" : "copy";
  }

  /** The declared type, which may need this operand to decide a type parameter. */
  #declared(operand: Operand): Type | undefined {
    const body = this.#body;
    const { result } = this.#node;
    if (!result) return operand.kind === "void" ? voidType : undefined;
    if (operand.kind !== "void" && operand.kind !== "failed") {
      inferFrom(body, this.#scope, result, naturalType(body, operand));
    }
    return body.within(this.#scope, () => resolveType(body, result));
  }

  #convert(operand: Operand, isBare: boolean): Typed | Failed {
    const body = this.#body;
    const { result } = this.#node;
    if (result) this.#type ??= this.#declared(operand);
    if (result && !this.#type) return body.fail(operand.span);
    if (isBare) return body.report("MISSING_RETURN", operand.span, this.type);
    if (this.#type) {
      this.#type = sizedLike(body, this.#type, operand);
      const why = result && { span: result.span, message: "The result's type is declared here." };
      return coerce(body, operand, this.#type, why);
    }
    if (this.#first) {
      const why = { span: this.#first.span, message: "This `return` decided the result's type." };
      return coerceInto(body, operand, this.#first, why);
    }
    const value = materializeOpen(body, operand, this.#node);
    if (value.kind === "typed") this.#first = value;
    return value;
  }

  /** Ends the function's block, which must not run off its end while a result is owed. */
  finish(span: Span): ir.Block {
    const body = this.#body;
    const { block } = body;
    if (this.#node.result && !this.#type) {
      this.#type = this.#declared(nothing(span));
      this.#failed = true;
    }
    const { type } = this;
    if (type === voidType) return block.at(-1)?.kind === "return" ? block.slice(0, -1) : block;
    if (!completes(block)) return block;
    const where = this.#node.result?.span ?? span;
    if (!body.mayOmitReturn) body.report("MISSING_RETURN", where, type);
    else if (requireValueType(body, type, where)) {
      body.emit({ kind: "return", span, value: build.zero(type, span) });
    }
    return block;
  }
}
