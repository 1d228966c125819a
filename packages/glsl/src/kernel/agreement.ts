/** What is the same in every lane, by its form alone. */
import {
  build,
  builtins,
  isGlobal,
  isMutable,
  loopHeader,
  mapBlocks,
  mapExpressions,
  mapOperands,
  rewriteStatements,
  rootVariable,
  someExpression,
  visitExpressions,
  visitStatements,
  type ir,
  type Step,
} from "@lanewise/core";

/**
 * The locals that are made from constants, read-only bindings and one another, and that change only
 * where all lanes are together: in the body itself, or in the statements that are `isJoint`.
 */
export function findCommon(
  body: ir.Block,
  isJoint: (node: ir.Statement) => boolean,
): Set<ir.Variable> {
  const common = new Set<ir.Variable>();
  const spoiled: ir.Variable[] = [];
  const definitions: (ir.Declare | ir.Assign)[] = [];

  function visit(block: ir.Block): ir.Block {
    for (const node of block) {
      if (node.kind === "declare") common.add(node.variable);
      if (node.kind === "declare" || node.kind === "assign") definitions.push(node);
      else if (isJoint(node)) mapBlocks(node, visit);
      else {
        visitStatements(
          [node],
          (inner) => inner.kind === "assign" && spoiled.push(variableOf(inner)),
        );
      }
    }
    return block;
  }

  visit(body);
  // A callee may change what it is given.
  visitExpressions(body, (node) => {
    if (node.kind !== "call") return;
    for (const each of node.operands) {
      if (each.kind === "variable" && isMutable(each.variable)) spoiled.push(each.variable);
    }
  });
  for (const variable of spoiled) common.delete(variable);
  for (let size = Infinity; common.size < size;) {
    size = common.size;
    for (const node of definitions) if (!usesOnly(node, common)) common.delete(variableOf(node));
  }
  return common;
}

export function variableOf(node: ir.Declare | ir.Assign): ir.Variable {
  return node.kind === "declare" ? node.variable : rootVariable(node.place)!;
}

/** Whether the statement's own expressions are the same in every lane. */
export function usesOnly(statement: ir.Statement, common: ReadonlySet<ir.Variable>): boolean {
  let varies = false;
  mapExpressions(statement, (root) => {
    varies ||= someExpression(root, (node) => isSource(node, common));
    return root;
  });
  return !varies;
}

/** Names each computation in the block that is the same in every lane, so that it is made once. */
export function hoistCommon(
  block: ir.Block,
  common: ReadonlySet<ir.Variable>,
  step: Step,
): ir.Block {
  function hoist(node: ir.Expression): ir.Expression {
    const isWork = node.kind === "binary" || node.kind === "builtin" || node.kind === "construct";
    if (!isWork || someExpression(node, (part) => isSource(part, common))) {
      return mapOperands(node, hoist);
    }
    const variable: ir.LocalVariable = {
      space: "let",
      name: "same",
      type: node.type,
      span: node.span,
    };
    step(build.declare(variable, node));
    return build.read(variable);
  }
  return rewriteStatements(block, (node) => mapExpressions(node, hoist));
}

function isSource(node: ir.Expression, common: ReadonlySet<ir.Variable>): boolean {
  if (node.kind === "builtin") return builtins[node.name].effect !== "none";
  if (node.kind !== "variable") return node.kind === "call";
  const { variable } = node;
  if (!isGlobal(variable)) return !common.has(variable);
  return isMutable(variable);
}

/**
 * Whether every invocation goes round each loop as often as any other, whatever its data. An
 * invocation that should not run at all then ends as soon as they do.
 */
export function takesFixedTime({ functions }: ir.Program): boolean {
  const { body } = functions.at(-1)!;
  const common = findCommon(body, ({ kind }) => kind === "loop");
  const isPlain = (block: ir.Block, kinds: readonly string[]) => {
    let found = false;
    visitStatements(block, ({ kind }) => (found ||= kinds.includes(kind)));
    return !found;
  };

  function isFixed(node: ir.Statement): boolean {
    if (node.kind !== "loop") return isPlain([node], ["loop", "break", "continue", "return"]);
    const header = loopHeader(node);
    return !!header?.condition && usesOnly(node.body[0]!, common) && header.body.every(isFixed);
  }

  const helpersEnd = functions.slice(0, -1).every((each) => isPlain(each.body, ["loop"]));
  return helpersEnd && (isPlain(body, ["loop"]) || body.every(isFixed));
}
