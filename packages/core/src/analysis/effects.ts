import type { BuiltinEffect } from "../builtins/builtin.ts";
import { builtins } from "../builtins/table.ts";
import type * as ir from "../ir/nodes.ts";
import {
  isGlobal,
  mapBlocks,
  mapExpressions,
  mapOperands,
  rootVariable,
  visitStatements,
} from "../ir/walk.ts";

/** What running some code may do, the functions that it calls included. */
export interface Effects {
  /** Storing to a place, or asking for its length, does not read it. An atomic always does. */
  readonly reads: ReadonlySet<ir.Variable>;
  /** Written whole or in part. Declaring a variable does not write it. */
  readonly writes: ReadonlySet<ir.Variable>;
  readonly barriers: boolean;
  readonly atomics: boolean;
  readonly subgroups: boolean;
  readonly logs: boolean;
  readonly derivatives: boolean;
  readonly discards: boolean;
}

/** The effects within one program. Nothing is worked out until it is asked for, and only once. */
export interface EffectAnalysis {
  /** Lists only what a caller can see: globals, and the function's own `inout` parameters. */
  readonly ofFunction: (symbol: ir.FunctionSymbol) => Effects;
  /** Lists every variable, locals included. The statement may be new, but not what it calls. */
  readonly ofStatement: (statement: ir.Statement) => Effects;
  readonly ofBlock: (block: ir.Block) => Effects;
  readonly ofExpressions: (expressions: readonly ir.Expression[]) => Effects;
  readonly definitionOf: (symbol: ir.FunctionSymbol) => ir.FunctionDefinition;
}

interface Tally {
  readonly reads: Set<ir.Variable>;
  readonly writes: Set<ir.Variable>;
  barriers: boolean;
  atomics: boolean;
  subgroups: boolean;
  logs: boolean;
  derivatives: boolean;
  discards: boolean;
}

export function analyzeEffects(program: ir.Program): EffectAnalysis {
  const definitions = new Map(program.functions.map((each) => [each.symbol, each]));
  const functions = new Map<ir.FunctionSymbol, Effects>();
  const statements = new Map<ir.Statement, Effects>();

  const analysis: EffectAnalysis = {
    ofFunction(symbol) {
      // Going in the program's order, callees first, keeps a long chain of calls off the stack.
      while (!functions.has(symbol)) {
        const next = program.functions[functions.size];
        if (!next) throw new TypeError(`The program has no function named ${symbol.name}.`);
        functions.set(next.symbol, summarize(next, analysis));
      }
      return functions.get(symbol)!;
    },
    ofStatement(statement) {
      let effects = statements.get(statement);
      if (!effects) {
        const tally = emptyTally();
        recorder(tally, analysis, () => true).run(statement);
        mapBlocks(statement, (block) => {
          for (const inner of block) include(tally, analysis.ofStatement(inner));
          return block;
        });
        statements.set(statement, (effects = tally));
      }
      return effects;
    },
    ofBlock(block) {
      const tally = emptyTally();
      for (const statement of block) include(tally, analysis.ofStatement(statement));
      return tally;
    },
    ofExpressions(expressions) {
      const tally = emptyTally();
      expressions.forEach(recorder(tally, analysis, () => true).evaluate);
      return tally;
    },
    definitionOf: (symbol) => definitions.get(symbol)!,
  };
  return analysis;
}

/** The calls of built-ins that have this effect. Such calls are statements, so this is quick. */
export function builtinCalls(
  program: ir.Program,
  effect: Exclude<BuiltinEffect, "none">,
): ir.BuiltinCall[] {
  const calls: ir.BuiltinCall[] = [];
  function visit(node: ir.Statement): void {
    if (node.kind !== "declare" && node.kind !== "evaluate") return;
    const { value } = node;
    if (value.kind === "builtin" && builtins[value.name].effect === effect) calls.push(value);
  }
  for (const { body } of program.functions) visitStatements(body, visit);
  return calls;
}

/** Whether the code only computes: running it when nothing needs its result changes nothing. */
export function isPure(effects: Effects): boolean {
  const { writes, barriers, atomics, subgroups, logs, derivatives, discards } = effects;
  return (
    writes.size === 0 && !barriers && !atomics && !subgroups && !logs && !derivatives && !discards
  );
}

function summarize(definition: ir.FunctionDefinition, analysis: EffectAnalysis): Effects {
  const tally = emptyTally();
  const isVisible = (variable: ir.Variable) => variable.space === "inout" || isGlobal(variable);
  visitStatements(definition.body, recorder(tally, analysis, isVisible).run);
  return tally;
}

/** Adds to the tally what an expression does, or what a statement does outside its blocks. */
function recorder(
  tally: Tally,
  analysis: EffectAnalysis,
  isListed: (variable: ir.Variable) => boolean,
) {
  function note(set: Set<ir.Variable>, place: ir.Expression): void {
    const variable = rootVariable(place);
    if (variable && isListed(variable)) set.add(variable);
  }

  function locate(place: ir.Expression): void {
    if (place.kind === "index") evaluate(place.index);
    if ("base" in place) locate(place.base);
  }

  function call({ callee, operands }: ir.Call): void {
    const effects = analysis.ofFunction(callee);
    includeFlags(tally, effects);
    for (const variable of effects.reads) if (isGlobal(variable)) tally.reads.add(variable);
    for (const variable of effects.writes) if (isGlobal(variable)) tally.writes.add(variable);
    analysis.definitionOf(callee).parameters.forEach((parameter, position) => {
      const operand = operands[position]!;
      if (parameter.space !== "inout" || effects.reads.has(parameter)) evaluate(operand);
      if (effects.writes.has(parameter)) note(tally.writes, operand);
    });
  }

  function builtin({ name, operands }: ir.BuiltinCall): void {
    const { effect } = builtins[name];
    tally.barriers ||= effect === "barrier";
    tally.atomics ||= effect === "atomic";
    tally.subgroups ||= effect === "subgroup";
    tally.derivatives ||= effect === "derivative";
    tally.discards ||= effect === "discard";
    if (effect === "store" || (effect === "atomic" && name !== "atomicLoad")) {
      note(tally.writes, operands[0]!);
    }
    operands.forEach(evaluate);
  }

  function evaluate(node: ir.Expression): ir.Expression {
    if (node.kind === "variable") note(tally.reads, node);
    else if (node.kind === "length") locate(node.base);
    else if (node.kind === "call") call(node);
    else if (node.kind === "builtin") builtin(node);
    else mapOperands(node, evaluate);
    return node;
  }

  function run(statement: ir.Statement): void {
    tally.logs ||= statement.kind === "log";
    if (statement.kind === "assign") {
      note(tally.writes, statement.place);
      locate(statement.place);
      evaluate(statement.value);
    } else {
      mapExpressions(statement, evaluate);
    }
  }

  return { evaluate, run };
}

function emptyTally(): Tally {
  return {
    reads: new Set(),
    writes: new Set(),
    barriers: false,
    atomics: false,
    subgroups: false,
    logs: false,
    derivatives: false,
    discards: false,
  };
}

function include(tally: Tally, effects: Effects): void {
  includeFlags(tally, effects);
  for (const variable of effects.reads) tally.reads.add(variable);
  for (const variable of effects.writes) tally.writes.add(variable);
}

function includeFlags(tally: Tally, effects: Effects): void {
  tally.barriers ||= effects.barriers;
  tally.atomics ||= effects.atomics;
  tally.subgroups ||= effects.subgroups;
  tally.logs ||= effects.logs;
  tally.derivatives ||= effects.derivatives;
  tally.discards ||= effects.discards;
}
