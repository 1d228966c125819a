import * as build from "../../ir/build.ts";
import { breaksFrom } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool } from "../../ir/types.ts";
import { mapBlocks, visitExpressions } from "../../ir/walk.ts";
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

/** Passes recurse over nesting, so a long series of guards starts afresh after this many. */
const DEEPEST_GUARDS = 32;

/** A guard reaches over later ones only where they may need its variables, to keep nesting low. */
function guardLaterRuns(runs: readonly ir.Statement[][], flag: ir.LocalVariable): ir.Block {
  const outermost = runs[0]!;
  let scope = outermost;
  let depth = 0;
  let declared: ir.LocalVariable[] = [];
  let lastUses: ReadonlyMap<ir.Variable, number> | undefined;

  /**
   * Closes the open guards, and declares in `run` those of their variables that are still needed.
   */
  function startAfresh(run: ir.Statement[], position: number): void {
    const uses = (lastUses ??= findLastUses(runs));
    const guard = outermost.pop()!;
    for (const variable of declared.filter((each) => (uses.get(each) ?? 0) >= position)) {
      const { name, type, span } = variable;
      const carrier = build.temporary("var", name, type, span);
      outermost.push(build.declare(carrier, build.zero(type, span)));
      scope.push(build.assign(build.read(carrier), build.read(variable)));
      run.unshift(build.declare(variable, build.read(carrier)));
    }
    outermost.push(guard);
    [scope, depth, declared] = [outermost, 0, []];
  }

  runs.forEach((run, position) => {
    if (position === 0 || run.length === 0) return;
    if (depth === DEEPEST_GUARDS) startAfresh(run, position);
    scope.push(build.branch(build.read(flag), run));
    const before = declared.length;
    for (const node of run) if (node.kind === "declare") declared.push(node.variable);
    if (declared.length > before) [scope, depth] = [run, depth + 1];
  });
  return outermost;
}

function findLastUses(runs: readonly ir.Block[]): Map<ir.Variable, number> {
  const uses = new Map<ir.Variable, number>();
  runs.forEach((run, position) =>
    visitExpressions(run, (node) => {
      if (node.kind === "variable") uses.set(node.variable, position);
    }),
  );
  return uses;
}
