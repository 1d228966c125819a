import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { bool, type Type } from "../ir/types.ts";
import type { Span } from "../source.ts";

/** Takes jumps out of some statements, to be made after them. The jumps must need no labels. */
export interface DeferredJumps {
  /** What notes, in the jump's place, that it is to be made. */
  readonly defer: (jump: ir.Jump | ir.Return) => ir.Block;
  /** The statements, between the declarations and the jumps that `defer` has called for. */
  readonly around: (statements: ir.Block) => ir.Block;
}

/** Each kind of jump has its own flag, so that one that is divergent makes no other look so. */
export function createDeferredJumps(resultType: Type, span: Span): DeferredJumps {
  const result = build.temporary("var", "result", resultType, span);
  const exits = new Map<string, { flag: ir.LocalVariable; jump: ir.Statement }>();
  return {
    defer(jump) {
      const value = jump.kind === "return" ? jump.value : undefined;
      // Without labels, all jumps of one kind that leave the statements go to one place.
      const exit = exits.get(jump.kind) ?? {
        flag: build.temporary("var", `must_${jump.kind}`, bool, span),
        jump: value ? { kind: "return", span, value: build.read(result) } : jump,
      };
      exits.set(jump.kind, exit);
      const raise = build.assign(build.read(exit.flag), build.constant(bool, true, span));
      return value ? [build.assign(build.read(result), value), raise] : [raise];
    },
    around(statements) {
      const locals = [...exits.values()].map(({ flag }) => flag);
      if (exits.has("return") && resultType.kind !== "void") locals.push(result);
      return [
        ...locals.map((local) => build.declare(local, build.zero(local.type, span))),
        ...statements,
        ...[...exits.values()].map(({ flag, jump }) => build.branch(build.read(flag), [jump])),
      ];
    },
  };
}
