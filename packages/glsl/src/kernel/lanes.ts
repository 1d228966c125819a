/**
 * Runs the four invocations of a fragment as one subgroup. After predication all lanes reach each
 * subgroup call together, so a function that leads to one runs once for the whole fragment: its
 * variables become arrays of lanes, and the code between two calls a loop over the lanes.
 */
import {
  analyzeEffects,
  arrayType,
  build,
  builtinCalls,
  entryFunction,
  isGlobal,
  mapBlocks,
  mapBodies,
  mapExpressions,
  mapOperands,
  PORTABLE_SUBGROUP_SIZE as LANES,
  predicate,
  replaceVariables,
  rewriteExpressions,
  visitExpressions,
  visitStatements,
  type EffectAnalysis,
  type ir,
  type Type,
} from "@lanewise/core";
import { findCommon, hoistCommon, usesOnly, variableOf } from "./agreement.ts";
import { collectivesPrelude, lockstepOn } from "./collectives.ts";
import { count, countUp } from "./counting.ts";
import { gatherFrom, isSharedFetch } from "./fetches.ts";
import type { BufferPlan, LanePlan, Plan } from "./plan.ts";

type Lanes = LanePlan & BufferPlan & Partial<Pick<Plan, "first">>;

interface Widening {
  readonly plan: Lanes;
  readonly effects: EffectAnalysis;
  /** The function that makes this call for all lanes at once. */
  readonly calleeOf: (call: ir.Call | ir.BuiltinCall) => ir.FunctionSymbol;
}

/** Makes the entry's function run all the lanes of its fragment. */
export function runLanes(program: ir.Program, plan: Plan): ir.Program {
  if (builtinCalls(program, "subgroup").length > 0) return runInLockstep(program, plan);
  if (plan.invocations === 1) return program;
  const kernel = entryFunction(program);
  const { span } = kernel;
  const call: ir.Statement = { kind: "evaluate", span, value: build.call(kernel, [], span) };
  const body = forEachLane([call], plan);
  const inTurn = { ...kernel, symbol: { name: "run_lanes" }, body };
  return { ...program, functions: [...program.functions, inTurn] };
}

/** In a copy for each lane the lane is a constant, so arrays of lanes can stay in registers. */
function forEachLane(body: ir.Block, { lane, invocations: lanes, isSmall }: LanePlan): ir.Block {
  const { span } = lane;
  const start = (position: number) => build.assign(build.read(lane), count(position, span));
  if (!isSmall) return [start(0), countUp(lane, lanes, body)];
  return Array.from({ length: lanes }, (_, position): ir.Statement => {
    const copy = rewriteExpressions(body, (node) =>
      node.kind === "variable" && node.variable === lane ? count(position, span) : node,
    );
    return { kind: "block", span, label: { name: "lane" }, body: [start(position), ...copy] };
  });
}

export function runInLockstep(original: ir.Program, plan: Lanes): ir.Program {
  const program = widenPrivates(predicate(original, lockstepOn(plan.currentLane)), plan);
  const effects = analyzeEffects(program);
  const collectives = new Set<ir.FunctionDefinition>();
  const gathers = new Map<ir.BufferVariable, ir.FunctionDefinition>();

  function calleeOf(call: ir.Call | ir.BuiltinCall): ir.FunctionSymbol {
    if (call.kind === "call") return call.callee;
    if (isSharedFetch(call)) {
      const texture = plan.textures.get(call.buffer)!;
      if (!gathers.has(texture)) gathers.set(texture, gatherFrom(texture));
      return gathers.get(texture)!.symbol;
    }
    const types = call.operands.map(({ type }) => inLanes(type));
    const { definition } = collectivesPrelude.instantiate(call.name, types);
    collectives.add(definition);
    return definition.symbol;
  }

  const functions = program.functions.map((definition) =>
    effects.ofFunction(definition.symbol).subgroups
      ? widenFunction(definition, { plan, effects, calleeOf })
      : definition,
  );
  return { ...program, functions: [...collectives, ...gathers.values(), ...functions] };
}

function inLanes(type: Type): Type {
  return type.kind === "void" ? type : arrayType(type, LANES);
}

function widenPrivates(program: ir.Program, { first, lane, currentLane }: Lanes): ir.Program {
  const widened = new Map<ir.Variable, ir.Variable>();
  const globals = program.globals.map((global): ir.GlobalVariable => {
    if (global.space !== "private" || global === first || global === lane) return global;
    const { space, name, type, span } = global;
    const lanes = { space, name, type: inLanes(type), span };
    widened.set(global, lanes);
    return lanes;
  });
  return mapBodies({ ...program, globals }, (body) =>
    rewriteExpressions(body, (node) => {
      const lanes = node.kind === "variable" && widened.get(node.variable);
      return lanes ? build.index(build.read(lanes), currentLane, "proven") : node;
    }),
  );
}

function widenFunction(
  definition: ir.FunctionDefinition,
  { plan, effects, calleeOf }: Widening,
): ir.FunctionDefinition {
  /** The array for each variable that outlives one loop over the lanes. */
  const arrays = new Map<ir.Variable, ir.LocalVariable>();

  function arrayOf(variable: ir.LocalVariable): ir.LocalVariable {
    const { name, type, span } = variable;
    const space = variable.space === "let" ? "var" : variable.space;
    if (!arrays.has(variable)) {
      arrays.set(variable, { space, name: `${name}_lanes`, type: inLanes(type), span });
    }
    return arrays.get(variable)!;
  }

  function inLane(variable: ir.LocalVariable): ir.Expression {
    return build.index(build.read(arrayOf(variable)), plan.currentLane, "proven");
  }

  /** Whether the lanes take the statement together: it holds a subgroup call, or a jump leaves it. */
  function isJoint(statement: ir.Statement): boolean {
    const labels = new Set<ir.Label>();
    let leaves = false;
    visitStatements([statement], (node) => {
      if (node.kind === "loop" || node.kind === "block") labels.add(node.label);
      leaves ||= node.kind === "return" || (node.kind === "break" && !labels.has(node.label));
    });
    return leaves || effects.ofStatement(statement).subgroups;
  }

  /** These stay single, and are computed once. */
  const common = findCommon(definition.body, isJoint);

  function isCommon(node: ir.Statement): boolean {
    return (node.kind === "declare" || node.kind === "assign") && common.has(variableOf(node));
  }

  /** Blocks are walked backwards, so whatever is used after a run already has its array. */
  function widenBlock(block: ir.Block): ir.Block {
    const pieces: ir.Block[] = [];
    let run: ir.Statement[] = [];
    for (const statement of block.toReversed()) {
      if (isCommon(statement)) {
        pieces.push(loopOverLanes(run.reverse()), [statement]);
        run = [];
      } else if (isJoint(statement)) {
        pieces.push(loopOverLanes(run.reverse()));
        run = [];
        pieces.push(widenJoint(statement, run));
      } else {
        run.push(statement);
      }
    }
    return [...pieces, loopOverLanes(run.reverse())].reverse().flat();
  }

  /** Adds to `before` what each lane has to compute for the statement. */
  function widenJoint(statement: ir.Statement, before: ir.Statement[]): ir.Block {
    function gather(value: ir.Expression): ir.Expression {
      if (value.kind === "variable" && !isGlobal(value.variable) && !common.has(value.variable)) {
        return build.read(arrayOf(value.variable));
      }
      const operand = build.temporary("let", "operand", value.type, value.span);
      before.push(build.declare(operand, value));
      return build.read(arrayOf(operand));
    }

    if (statement.kind === "return") return [mapExpressions(statement, gather)];
    if (statement.kind !== "declare" && statement.kind !== "evaluate") {
      // All lanes agree on a decision that they take together.
      const decided = usesOnly(statement, common)
        ? statement
        : mapExpressions(statement, (value) => build.part(gather(value), 0));
      return [mapBlocks(decided, widenBlock)];
    }
    const call = statement.value as ir.Evaluate["value"];
    const { operands, span } = mapOperands(call, gather) as typeof call;
    const type = inLanes(call.type);
    const value: ir.Call = { kind: "call", type, span, callee: calleeOf(call), operands };
    if (statement.kind === "evaluate") return [{ ...statement, value }];
    const results = build.temporary("let", "results", type, span);
    return [
      build.declare(results, value),
      build.declare(arrayOf(statement.variable), build.read(results)),
    ];
  }

  /** Each lane takes its variables out of their arrays, runs the statements, and puts them back. */
  function loopOverLanes(run: ir.Block): ir.Block {
    if (run.length === 0) return [];
    const declared = new Set<ir.Variable>();
    const taken = new Map<ir.LocalVariable, ir.LocalVariable>();
    visitStatements(run, (node) => node.kind === "declare" && declared.add(node.variable));
    visitExpressions(run, (node) => {
      if (node.kind !== "variable" || isGlobal(node.variable) || declared.has(node.variable)) {
        return;
      }
      if (common.has(node.variable)) return;
      const { name, type, span, space } = node.variable;
      const isFixed = space === "let" || space === "parameter";
      taken.set(node.variable, { space: isFixed ? "let" : "var", name, type, span });
    });
    const fresh = run.flatMap((node) =>
      node.kind === "declare" && arrays.has(node.variable) ? [node.variable] : [],
    );
    const { writes } = effects.ofBlock(run);
    const changed = [...taken.keys()].filter((variable) => writes.has(variable));
    const once: ir.Statement[] = [];
    const body = [
      ...[...taken].map(([variable, copy]) => build.declare(copy, inLane(variable))),
      ...replaceVariables(
        hoistCommon(run, common, (statement) => once.push(statement)),
        taken,
      ),
      ...[...changed, ...fresh].map((variable) =>
        build.assign(inLane(variable), build.read(taken.get(variable) ?? variable)),
      ),
    ];
    return [
      ...fresh
        .map(arrayOf)
        .map((lanes) => build.declare(lanes, build.zero(lanes.type, lanes.span))),
      ...once,
      ...forEachLane(body, plan),
    ];
  }

  return {
    ...definition,
    parameters: definition.parameters.map(arrayOf),
    result: inLanes(definition.result),
    body: widenBlock(definition.body),
  };
}
