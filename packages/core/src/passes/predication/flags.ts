import * as build from "../../ir/build.ts";
import { breaksFrom } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool } from "../../ir/types.ts";
import { mapBlocks } from "../../ir/walk.ts";
import type { JumpTarget, Partings } from "./divergent-jumps.ts";

export interface FlaggedBody {
  readonly body: ir.Block;
  /** Each flag holds in the lanes that have not yet left the loop or block with this label. */
  readonly flags: ReadonlyMap<ir.Variable, ir.Label>;
}

/** A call that tells every lane of the group whether the flag holds in any. */
export type Vote = (flag: ir.Expression) => ir.Call | ir.BuiltinCall;

interface Enclosing {
  readonly label: ir.Label;
  /** Absent where lanes never part, or need not wait for one another. */
  readonly flag: ir.LocalVariable | undefined;
  /** How many parting jumps so far leave this target. */
  leavers: number;
}

/**
 * Turns each parting jump into the clearing of flags. What it would have skipped runs under
 * `if (flag)`, and a loop that lanes leave one by one repeats until a vote finds none left:
 *
 *     var inLoop = true
 *     loop {
 *       if (inLoop) { …; if (done) inLoop = false; if (inLoop) { … } }
 *       let more = vote(inLoop)
 *       if (!more) break
 *     }
 *
 * Afterwards no jump to a target in lockstep leaves a divergent branch.
 */
export function flagPartings(body: ir.Block, partings: Partings, vote: Vote): FlaggedBody {
  const flags = new Map<ir.Variable, ir.Label>();
  if (partings.jumps.size === 0) return { body, flags };
  const enclosing: Enclosing[] = [];

  function rewriteJump(jump: ir.Jump): ir.Block {
    const { span } = jump;
    const left = enclosing.slice(enclosing.findLastIndex(({ label }) => label === jump.label));
    const statements: ir.Statement[] = [];
    for (const target of left) {
      target.leavers++;
      if (!target.flag) return [...statements, { ...jump, label: target.label }];
      statements.push(build.assign(build.read(target.flag), build.constant(bool, false, span)));
    }
    return statements;
  }

  function rewriteTarget(node: JumpTarget): ir.Block {
    const { label, span } = node;
    const name = node.kind === "loop" ? "inLoop" : "live";
    const flag = partings.targets.has(label) ? build.temporary("var", name, bool, span) : undefined;
    enclosing.push({ label, flag, leavers: 0 });
    const statements = flag ? rewriteFlagged(node, flag) : [mapBlocks(node, rewrite)];
    enclosing.pop();
    return statements;
  }

  function rewriteFlagged(node: JumpTarget, flag: ir.LocalVariable): ir.Block {
    const { label, span } = node;
    flags.set(flag, label);
    const start = build.declare(flag, build.constant(bool, true, span));
    if (node.kind === "block") {
      const rest = rewrite(node.body);
      return breaksFrom(rest, label) ? [start, { ...node, body: rest }] : [start, ...rest];
    }
    const more = build.temporary("let", "more", bool, span);
    const iteration = [
      build.branch(build.read(flag), rewrite([...node.body, ...node.continuing])),
      build.declare(more, vote(build.read(flag))),
      build.branch(build.unary("!", build.read(more)), [{ kind: "break", span, label }]),
    ];
    return [start, { ...node, body: iteration, continuing: [] }];
  }

  function rewriteStatement(node: ir.Statement): ir.Block {
    if (node.kind === "loop" || node.kind === "block") return rewriteTarget(node);
    if (node.kind === "break" && partings.jumps.has(node)) return rewriteJump(node);
    return [mapBlocks(node, rewrite)];
  }

  function rewrite(block: ir.Block): ir.Block {
    const target = enclosing.at(-1);
    const runs: ir.Statement[][] = [[]];
    for (const node of block) {
      const leavers = target?.leavers;
      for (const statement of rewriteStatement(node)) runs.at(-1)!.push(statement);
      if (node.kind === "break") break;
      // Without a flag the lanes that left did so by a real jump, and skip the rest unaided.
      if (target?.flag && target.leavers !== leavers) runs.push([]);
    }
    return target?.flag ? guardLaterRuns(runs, target.flag) : runs[0]!;
  }

  return { body: rewrite(body), flags };
}

/** A guard reaches over later ones only where they may need its variables, to keep nesting low. */
function guardLaterRuns(runs: readonly ir.Statement[][], flag: ir.LocalVariable): ir.Block {
  const outermost = runs[0]!;
  let scope = outermost;
  for (const run of runs.slice(1)) {
    if (run.length === 0) continue;
    scope.push(build.branch(build.read(flag), run));
    if (run.some((node) => node.kind === "declare")) scope = run;
  }
  return outermost;
}
