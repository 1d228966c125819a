import { problem, type Details, type Problem } from "../../diagnostics/problem.ts";
import type { DiagnosticName } from "../../diagnostics/registry.ts";
import type * as ir from "../../ir/nodes.ts";
import type { Type } from "../../ir/types.ts";
import { LIMITS } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Compilation } from "./compilation.ts";
import { newInference, type Inference } from "./inference.ts";
import type { Findings, Instance } from "./instance.ts";
import {
  failed,
  type Failed,
  type Invocation,
  type Operand,
  type UserFunction,
} from "./operand.ts";
import { Scope } from "./scope.ts";
import type { Sighting } from "./sighting.ts";

/** A statement that `break` or `continue` can name. */
export interface JumpTarget {
  readonly kind: "loop" | "switch" | "block";
  readonly names: readonly string[];
  readonly label: ir.Label;
  /** For a `for…of` over a whole variable: that variable. */
  readonly iterated?: ir.Variable | undefined;
  /** For any other loop: its condition. */
  readonly test?: Span | undefined;
  readonly span: Span;
}

const MOST_SUGGESTIONS = 100;

/** Checking one takes about as much of the JavaScript stack as this many nested expressions. */
export const DEPTH_OF_A_DECLARATION = 5;

/** One round of checking a function or a top-level initialiser, and the IR built so far. */
export class Body implements Findings {
  readonly compilation: Compilation;
  readonly inference: Inference;
  readonly problems: Problem[] = [];
  readonly calls: { instance: Instance; span: Span }[] = [];
  readonly sightings: Sighting[] | undefined;
  readonly closures: UserFunction[] = [];
  readonly written = new Set<ir.Variable>();
  readonly tracked: ir.LocalVariable[] = [];
  readonly jumpTargets: JumpTarget[] = [];
  scope: Scope;
  /** Where statements go. */
  block: ir.Statement[] = [];
  /** Counts the statements that change something, to tell when a value must be saved first. */
  effects = 0;
  /** Some of those effects reach past the function's own variables and arguments. */
  hasEffects = false;
  broken = false;
  unchecked = false;
  /** Under a condition that is constant and false. */
  isDead = false;
  /** The variable that a constructor is building, whose `readonly` fields it may set. */
  constructing: ir.Variable | undefined;
  /** Turns the operand of a `return` into a statement. */
  onReturn: ((value: syntax.Expression | undefined, span: Span) => void) | undefined;
  /** A path may reach the end with no `return`, through an error or a `switch` over a whole enum. */
  mayOmitReturn = false;

  constructor(compilation: Compilation, scope: Scope, inference = newInference()) {
    this.compilation = compilation;
    this.scope = scope;
    this.inference = inference;
    this.sightings = compilation.keepsSightings ? [] : undefined;
  }

  /** `hint` is the type that the result is likely to be wanted at. It is never enforced. */
  check(node: syntax.Expression, hint?: Type): Operand {
    const { compilation } = this;
    if (++compilation.depth > LIMITS.checkingDepth.most) {
      compilation.exceed("checkingDepth", node.span);
    }
    const operand = compilation.exceeded
      ? failed(node.span)
      : compilation.visitors.expression(this, node, hint);
    compilation.depth--;
    if (operand.kind === "failed") this.broken = true;
    return operand;
  }

  member(base: Operand, name: syntax.Identifier, span: Span): Operand {
    return this.compilation.visitors.member(this, base, name, span);
  }

  invoke(callee: Operand, call: Invocation): Operand {
    return this.compilation.visitors.call(this, callee, call);
  }

  /** Checks statements in the present scope. */
  run(nodes: readonly syntax.Statement[]): void {
    this.compilation.depth++;
    this.compilation.visitors.statements(this, nodes);
    this.compilation.depth--;
  }

  report<Name extends DiagnosticName>(name: Name, span: Span, ...details: Details<Name>): Failed {
    this.warn(name, span, ...details);
    return this.fail(span);
  }

  /** Records a problem without spoiling the IR. */
  warn<Name extends DiagnosticName>(name: Name, span: Span, ...details: Details<Name>): void {
    this.problems.push(problem(name, span, ...details));
  }

  /** The names that a misspelling may have meant. Each search costs time, so few are made. */
  candidates(...kinds: ("values" | "types")[]): string[] {
    if (++this.compilation.suggestions > MOST_SUGGESTIONS) return [];
    return kinds.flatMap((kind) => this.scope.names(kind));
  }

  /** Gives up on something whose error is already reported. */
  fail(span: Span): Failed {
    this.broken = true;
    return failed(span);
  }

  /** A function that stands here, and sees what this scope sees. */
  closure(name: string, span: Span, node: syntax.FunctionLike): UserFunction {
    const { scope, unchecked } = this;
    const enclosing = this.onReturn && this.inference;
    const target = { name, span, node, scope, instances: new Map(), unchecked, enclosing };
    this.closures.push(target);
    return target;
  }

  noteSharedEffect(): void {
    this.effects++;
    this.hasEffects = true;
  }

  emit(statement: ir.Statement): void {
    this.block.push(statement);
  }

  /** Runs `action` with its statements going to `block`. */
  into<Result>(block: ir.Statement[], action: () => Result): Result {
    const outer = this.block;
    this.block = block;
    const result = action();
    this.block = outer;
    return result;
  }

  /** The statements that `action` emits. */
  collect(action: () => void): ir.Statement[] {
    const block: ir.Statement[] = [];
    this.into(block, action);
    return block;
  }

  within<Result>(scope: Scope, action: () => Result): Result {
    const outer = this.scope;
    this.scope = scope;
    const result = action();
    this.scope = outer;
    return result;
  }

  /** Runs `action` as the arm that `test` takes when it is `taken`. */
  under<Result>(test: ir.Expression | undefined, taken: boolean, action: () => Result): Result {
    const outer = this.isDead;
    this.isDead ||= test?.kind === "constant" && test.value !== taken;
    const result = action();
    this.isDead = outer;
    return result;
  }

  nested<Result>(action: () => Result): Result {
    return this.within(new Scope(this.scope), action);
  }
}

/** Runs `round` on a new body until its inference holds, and gives the last result. */
export function untilSettled<Result>(
  compilation: Compilation,
  scope: Scope,
  round: (body: Body) => Result,
): Result {
  const inference = newInference();
  let result: Result;
  do {
    inference.stale = false;
    result = round(new Body(compilation, scope, inference));
  } while (inference.stale && !compilation.exceeded);
  return result;
}

/** Checks something that belongs to no function, such as a declaration. Its findings count. */
export function atTopLevel<Result>(
  compilation: Compilation,
  scope: Scope,
  action: (body: Body) => Result,
): Result {
  compilation.depth += DEPTH_OF_A_DECLARATION;
  const last = untilSettled(compilation, scope, (body) => ({ body, result: action(body) }));
  compilation.depth -= DEPTH_OF_A_DECLARATION;
  compilation.roots.push(last.body);
  return last.result;
}
