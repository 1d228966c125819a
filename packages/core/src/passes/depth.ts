/**
 * Tint refuses statements nested more than 127 deep, where each `else if` counts, and its parser
 * gives up at 128 levels of braces and parentheses together. ANGLE refuses a syntax tree over 256 deep.
 */
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { voidType } from "../ir/types.ts";
import {
  isGlobal,
  mapBlocks,
  mapBodies,
  mapOperands,
  rewriteStatements,
  visitExpressions,
  visitStatements,
} from "../ir/walk.ts";
import { createDeferredJumps } from "./deferred-jumps.ts";
import { replaceVariables, rewriteWithSteps } from "./rewrites.ts";

const DEEPEST_STATEMENT = 100;
const DEEPEST_EXPRESSION = 30;

/** Names the inner parts of each very deep expression. */
export function splitDeepExpressions(program: ir.Program): ir.Program {
  return mapBodies(program, (body) =>
    rewriteWithSteps(body, (root, step) => {
      let depth = 0;
      function split(node: ir.Expression): ir.Expression {
        const outer = depth;
        const isCut = depth >= DEEPEST_EXPRESSION && canBeNamed(node);
        depth = isCut ? 1 : depth + 1;
        const value = mapOperands(node, split);
        depth = outer;
        if (!isCut) return value;
        const part = build.temporary("let", "part", node.type, node.span);
        step(build.declare(part, value));
        return build.read(part);
      }
      return split(root);
    }),
  );
}

/** An access may be part of a place, which a `let` would copy. */
function canBeNamed(node: ir.Expression): boolean {
  return node.kind !== "variable" && node.kind !== "constant" && !("base" in node);
}

/** Moves each very deep block into a function of its own. */
export function splitDeepStatements(program: ir.Program): ir.Program {
  const functions: ir.FunctionDefinition[] = [];

  function splitFunction(definition: ir.FunctionDefinition): void {
    function split(block: ir.Block, depth: number): ir.Block {
      const isDeep = depth > DEEPEST_STATEMENT && block.some(holdsBlocks);
      if (isDeep) {
        const { part, call } = outline(block, definition);
        splitFunction(part);
        return call;
      }
      if (!block.some(holdsBlocks)) return block;
      return block.map((node) => splitInside(node, depth));
    }

    function splitInside(node: ir.Statement, depth: number): ir.Statement {
      switch (node.kind) {
        case "if": {
          const isChain = node.whenFalse.length === 1 && node.whenFalse[0]!.kind === "if";
          const whenTrue = split(node.whenTrue, depth + 2);
          return { ...node, whenTrue, whenFalse: split(node.whenFalse, depth + (isChain ? 1 : 2)) };
        }
        case "loop": {
          // The `break` that may end `continuing` has to stay where it is.
          const continuing = node.continuing.map((inner) => splitInside(inner, depth + 3));
          return { ...node, body: split(node.body, depth + 2), continuing };
        }
        case "block":
          return { ...node, body: node.body.map((inner) => splitInside(inner, depth)) };
        default:
          return mapBlocks(node, (block) => split(block, depth + 3));
      }
    }

    const body = split(definition.body, 0);
    functions.push({ ...definition, body });
  }

  program.functions.forEach(splitFunction);
  return functions.length === program.functions.length ? program : { ...program, functions };
}

function holdsBlocks({ kind }: ir.Statement): boolean {
  return kind === "if" || kind === "switch" || kind === "loop" || kind === "block";
}

/** A function that does what the block does, and statements that call it in the block's place. */
function outline(block: ir.Block, owner: ir.FunctionDefinition) {
  const { span } = block[0]!;
  const labels = new Set<ir.Label>();
  const declared = new Set<ir.Variable>();
  visitStatements(block, (node) => {
    if (node.kind === "loop" || node.kind === "block") labels.add(node.label);
    if (node.kind === "declare") declared.add(node.variable);
  });

  const jumps = createDeferredJumps(owner.result, span);
  const flagged = rewriteStatements(block, (node) => {
    const isJump = node.kind === "break" || node.kind === "continue";
    const leaves = node.kind === "return" || (isJump && !labels.has(node.label));
    return leaves ? [...jumps.defer(node), { kind: "return", span }] : node;
  });

  const parameters = new Map<ir.Variable, ir.LocalVariable>();
  visitExpressions(flagged, (node) => {
    if (node.kind !== "variable" || isGlobal(node.variable) || declared.has(node.variable)) return;
    const { name, type, space } = node.variable;
    const isShared = space === "var" || space === "inout";
    parameters.set(node.variable, { space: isShared ? "inout" : "parameter", name, type, span });
  });

  const part: ir.FunctionDefinition = {
    symbol: { name: owner.symbol.name },
    parameters: [...parameters.values()],
    result: voidType,
    body: replaceVariables(flagged, parameters),
    span,
  };
  const operands = [...parameters.keys()].map((variable) => build.read(variable));
  const call = jumps.around([{ kind: "evaluate", span, value: build.call(part, operands, span) }]);
  return { part, call };
}
