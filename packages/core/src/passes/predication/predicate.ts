/**
 * Predication for targets that run one invocation at a time, but whose subgroup calls need every
 * invocation to arrive together. Divergent jumps first become flags; then each such call is lifted
 * out of the divergent branches around it, and is told which invocations really made it.
 */
import { analyzeEffects } from "../../analysis/effects.ts";
import { findDisagreement } from "../../analysis/uniformity/agreement.ts";
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { bool } from "../../ir/types.ts";
import {
  entryFunction,
  isGlobal,
  mapBlocks,
  rootVariable,
  visitStatements,
} from "../../ir/walk.ts";
import { onlyBreaks } from "./breaks.ts";
import { findPartings } from "./divergent-jumps.ts";
import { flagPartings } from "./flags.ts";
import { liftBlock, type Lifting, type Lockstep } from "./lockstep.ts";

/** Rewrites only the flow that holds or can skip a collective call. The rest stays as it is. */
export function predicate(program: ir.Program, lockstep: Lockstep): ir.Program {
  const effects = analyzeEffects(program);
  const disagreement = findDisagreement(program, lockstep.isPerSubgroup);
  const votes = new Set<ir.Expression>();
  const ballots = new Set<ir.Variable>();
  const shared = new Map<ir.Statement, boolean>();
  const escapes = new Map<ir.Statement, ReadonlySet<ir.Label>>();
  // A function has one form for calls that all invocations make, and one for calls under a mask.
  const whole = new Set([entryFunction(program).symbol]);
  const masked = new Map<ir.FunctionSymbol, ir.FunctionSymbol>();

  function isCollective(value: ir.Expression): boolean {
    if (value.kind === "call") return effects.ofFunction(value.callee).subgroups;
    return value.kind === "builtin" && (votes.has(value) || lockstep.isCollective(value));
  }

  function isAgreed(variable: ir.Variable): boolean {
    return !isGlobal(variable) && !disagreement.varies(variable);
  }

  /** Whether inactive invocations have to run some of it too. */
  function isShared(node: ir.Statement): boolean {
    if (node.kind === "declare") return isCollective(node.value) || isAgreed(node.variable);
    if (node.kind === "evaluate") return isCollective(node.value);
    if (node.kind === "assign") return isAgreed(rootVariable(node.place)!);
    if (!shared.has(node)) shared.set(node, innerStatements(node).some(isShared));
    return shared.get(node)!;
  }

  /** The labels outside it that it breaks to. */
  function escapesFrom(node: ir.Statement): ReadonlySet<ir.Label> {
    if (node.kind === "break") return new Set([node.label]);
    if (!escapes.has(node)) {
      const labels = new Set(innerStatements(node).flatMap((inner) => [...escapesFrom(inner)]));
      if (node.kind === "loop" || node.kind === "block") labels.delete(node.label);
      escapes.set(node, labels);
    }
    return escapes.get(node)!;
  }

  function isVote(condition: ir.Expression): boolean {
    const tested = condition.kind === "unary" ? condition.operand : condition;
    return tested.kind === "variable" && ballots.has(tested.variable);
  }

  function diverges(condition: ir.Expression): boolean {
    return !isVote(condition) && disagreement.diverges(condition);
  }

  const lifting: Lifting = {
    effects,
    diverges,
    isVote,
    isCollective,
    vote: lockstep.vote,
    dependsOnData: disagreement.dependsOnData,
    isLifted: (node) => isShared(node) || node.kind === "return" || escapesFrom(node).size > 0,
    lower(call, active) {
      if (call.kind === "builtin") {
        if (!votes.has(call)) return lockstep.lower(call, active);
        const flag = call.operands[0]!;
        return lockstep.vote(active ? build.binary("&", active, flag) : flag);
      }
      const { callee, operands } = call;
      if (!active) whole.add(callee);
      else if (!masked.has(callee)) masked.set(callee, { name: callee.name });
      return active
        ? { ...call, callee: masked.get(callee)!, operands: [...operands, active] }
        : call;
    },
  };

  function withFlags(original: ir.FunctionDefinition): ir.FunctionDefinition {
    const definition = onlyBreaks(original);
    const partings = findPartings(definition.body, {
      diverges,
      // A break that all invocations take together is lifted, and with it the blocks it leaves.
      inLockstep: (node) => isShared(node) || (node.kind === "block" && escapesFrom(node).size > 0),
    });
    const { body } = flagPartings(definition.body, partings, (flag) => {
      const vote = build.builtin("subgroupAny", bool, [flag], flag.span);
      votes.add(vote);
      return vote;
    });
    visitStatements(body, (node) => {
      if (node.kind === "declare" && votes.has(node.value)) ballots.add(node.variable);
    });
    return { ...definition, body };
  }

  // Callers come first here, so that the forms of a function that are wanted are known in time.
  const functions = program.functions.toReversed().flatMap((original) => {
    const { symbol, span } = original;
    if (!effects.ofFunction(symbol).subgroups) return [original];
    const definition = withFlags(original);
    const forms: ir.FunctionDefinition[] = [];
    if (masked.has(symbol)) {
      const active: ir.LocalVariable = { space: "parameter", name: "is_active", type: bool, span };
      forms.push({
        ...definition,
        symbol: masked.get(symbol)!,
        parameters: [...definition.parameters, active],
        body: liftBlock(
          definition.body,
          { active: build.read(active), isOccupied: false },
          lifting,
        ),
      });
    }
    if (whole.has(symbol)) {
      forms.push({ ...definition, body: liftBlock(definition.body, undefined, lifting) });
    }
    return forms;
  });
  return { ...program, functions: functions.reverse() };
}

function innerStatements(node: ir.Statement): ir.Statement[] {
  const blocks: ir.Block[] = [];
  mapBlocks(node, (block) => {
    blocks.push(block);
    return block;
  });
  return blocks.flat();
}
