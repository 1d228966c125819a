/** Traversals of the IR. Each rewrite gives back the very same node where nothing changed. */
import type * as ir from "./nodes.ts";

type Rewrite<Node> = (node: Node) => Node;

function mapList<Node>(list: readonly Node[], rewrite: Rewrite<Node>): readonly Node[] {
  let copy: Node[] | undefined;
  for (let position = 0; position < list.length; position++) {
    const node = rewrite(list[position]!);
    if (node !== list[position]) (copy ??= list.slice())[position] = node;
  }
  return copy ?? list;
}

/** Rewrites the direct operands of an expression, left to right. */
export function mapOperands(node: ir.Expression, rewrite: Rewrite<ir.Expression>): ir.Expression {
  switch (node.kind) {
    case "constant":
    case "variable":
      return node;
    case "field":
    case "swizzle":
    case "length": {
      const base = rewrite(node.base);
      return base === node.base ? node : { ...node, base };
    }
    case "index": {
      const base = rewrite(node.base);
      const index = rewrite(node.index);
      return base === node.base && index === node.index ? node : { ...node, base, index };
    }
    case "convert":
    case "bitcast":
    case "unary": {
      const operand = rewrite(node.operand);
      return operand === node.operand ? node : { ...node, operand };
    }
    case "binary": {
      const left = rewrite(node.left);
      const right = rewrite(node.right);
      return left === node.left && right === node.right ? node : { ...node, left, right };
    }
    case "conditional": {
      const condition = rewrite(node.condition);
      const whenTrue = rewrite(node.whenTrue);
      const whenFalse = rewrite(node.whenFalse);
      const same =
        condition === node.condition && whenTrue === node.whenTrue && whenFalse === node.whenFalse;
      return same ? node : { ...node, condition, whenTrue, whenFalse };
    }
    case "construct":
    case "builtin":
    case "call": {
      const operands = mapList(node.operands, rewrite);
      return operands === node.operands ? node : { ...node, operands };
    }
  }
}

/** Rewrites every node of an expression, operands first. */
export function rewriteExpression(
  root: ir.Expression,
  rewrite: Rewrite<ir.Expression>,
): ir.Expression {
  const visit: Rewrite<ir.Expression> = (node) => rewrite(mapOperands(node, visit));
  return visit(root);
}

/** Visits every node of an expression, operands first. */
export function visitExpression(root: ir.Expression, visit: (node: ir.Expression) => void): void {
  switch (root.kind) {
    case "field":
    case "swizzle":
    case "length":
      visitExpression(root.base, visit);
      break;
    case "index":
      visitExpression(root.base, visit);
      visitExpression(root.index, visit);
      break;
    case "convert":
    case "bitcast":
    case "unary":
      visitExpression(root.operand, visit);
      break;
    case "binary":
      visitExpression(root.left, visit);
      visitExpression(root.right, visit);
      break;
    case "conditional":
      visitExpression(root.condition, visit);
      visitExpression(root.whenTrue, visit);
      visitExpression(root.whenFalse, visit);
      break;
    case "construct":
    case "builtin":
    case "call":
      for (const operand of root.operands) visitExpression(operand, visit);
  }
  visit(root);
}

export function someExpression(
  root: ir.Expression,
  test: (node: ir.Expression) => boolean,
): boolean {
  let found = false;
  const descend: Rewrite<ir.Expression> = (node) => {
    found ||= test(node);
    return found ? node : mapOperands(node, descend);
  };
  descend(root);
  return found;
}

/** Rewrites the expressions that a statement holds itself, places included, but not its blocks. */
export function mapExpressions(node: ir.Statement, rewrite: Rewrite<ir.Expression>): ir.Statement {
  switch (node.kind) {
    case "declare":
    case "return": {
      const value = node.value && rewrite(node.value);
      return !value || value === node.value ? node : { ...node, value };
    }
    case "evaluate": {
      const value = rewrite(node.value) as ir.Evaluate["value"];
      return value === node.value ? node : { ...node, value };
    }
    case "assign": {
      const place = rewrite(node.place);
      const value = rewrite(node.value);
      return place === node.place && value === node.value ? node : { ...node, place, value };
    }
    case "if": {
      const condition = rewrite(node.condition);
      return condition === node.condition ? node : { ...node, condition };
    }
    case "switch": {
      const selector = rewrite(node.selector);
      return selector === node.selector ? node : { ...node, selector };
    }
    case "log": {
      const parts = mapList(node.parts, (part) =>
        typeof part === "string" ? part : rewrite(part),
      );
      return parts === node.parts ? node : { ...node, parts };
    }
    case "loop":
    case "block":
    case "break":
    case "continue":
      return node;
  }
}

/** Rewrites the blocks directly inside a statement. */
export function mapBlocks(node: ir.Statement, rewrite: Rewrite<ir.Block>): ir.Statement {
  switch (node.kind) {
    case "if": {
      const whenTrue = rewrite(node.whenTrue);
      const whenFalse = rewrite(node.whenFalse);
      const same = whenTrue === node.whenTrue && whenFalse === node.whenFalse;
      return same ? node : { ...node, whenTrue, whenFalse };
    }
    case "switch": {
      const cases = mapList(node.cases, (clause) => {
        const body = rewrite(clause.body);
        return body === clause.body ? clause : { ...clause, body };
      });
      const otherwise = rewrite(node.otherwise);
      const same = cases === node.cases && otherwise === node.otherwise;
      return same ? node : { ...node, cases, otherwise };
    }
    case "loop": {
      const body = rewrite(node.body);
      const continuing = rewrite(node.continuing);
      const same = body === node.body && continuing === node.continuing;
      return same ? node : { ...node, body, continuing };
    }
    case "block": {
      const body = rewrite(node.body);
      return body === node.body ? node : { ...node, body };
    }
    default:
      return node;
  }
}

/** Replaces every statement, inner ones first, by one statement or by a list of them. */
export function rewriteStatements(
  root: ir.Block,
  rewrite: (node: ir.Statement) => ir.Statement | ir.Block,
): ir.Block {
  const visit: Rewrite<ir.Block> = (block) => {
    let copy: ir.Statement[] | undefined;
    for (let position = 0; position < block.length; position++) {
      const statement = block[position]!;
      const replacement = rewrite(mapBlocks(statement, visit));
      const isList = isBlock(replacement);
      const only = isList && replacement.length === 1 ? replacement[0] : replacement;
      if (!copy && only === statement) continue;
      copy ??= block.slice(0, position);
      if (isList) for (const node of replacement) copy.push(node);
      else copy.push(replacement);
    }
    return copy ?? block;
  };
  return visit(root);
}

function isBlock(value: ir.Statement | ir.Block): value is ir.Block {
  return Array.isArray(value);
}

/** Visits every statement in source order, outer ones first. */
export function visitStatements(root: ir.Block, visit: (node: ir.Statement) => void): void {
  const descend: Rewrite<ir.Block> = (block) => {
    for (const statement of block) {
      visit(statement);
      mapBlocks(statement, descend);
    }
    return block;
  };
  descend(root);
}

/** Visits every expression node under a block, operands first. */
export function visitExpressions(root: ir.Block, visit: (node: ir.Expression) => void): void {
  const descend: Rewrite<ir.Expression> = (node) => {
    visitExpression(node, visit);
    return node;
  };
  visitStatements(root, (statement) => mapExpressions(statement, descend));
}

/** Rewrites every expression node under a block, operands first. */
export function rewriteExpressions(root: ir.Block, rewrite: Rewrite<ir.Expression>): ir.Block {
  const descend: Rewrite<ir.Expression> = (node) => rewrite(mapOperands(node, descend));
  return rewriteStatements(root, (statement) => mapExpressions(statement, descend));
}

/** Rewrites the body of each function of a program. */
export function mapBodies(
  program: ir.Program,
  rewrite: (body: ir.Block, definition: ir.FunctionDefinition) => ir.Block,
): ir.Program {
  const functions = mapList(program.functions, (definition) => {
    const body = rewrite(definition.body, definition);
    return body === definition.body ? definition : { ...definition, body };
  });
  return functions === program.functions ? program : { ...program, functions };
}

export function entryFunction(program: ir.Program): ir.FunctionDefinition {
  return program.functions.at(-1)!;
}

/** The variable that a chain of accesses starts from, if it starts from one. */
export function rootVariable(node: ir.Expression): ir.Variable | undefined {
  while (node.kind === "field" || node.kind === "index" || node.kind === "swizzle") {
    node = node.base;
  }
  return node.kind === "variable" ? node.variable : undefined;
}

export function isGlobal(variable: ir.Variable): variable is ir.GlobalVariable {
  const { space } = variable;
  return space !== "let" && space !== "var" && space !== "parameter" && space !== "inout";
}

export function isBuffer(variable: ir.Variable): variable is ir.BufferVariable {
  return variable.space === "uniform" || variable.space === "storage";
}

/** Whether the host binds it, at a slot. */
export function isBound(variable: ir.Variable): variable is ir.BufferVariable | ir.HandleVariable {
  return isBuffer(variable) || variable.space === "handle";
}

export function isMutable(variable: ir.Variable): boolean {
  if (variable.type.kind === "texture") return (variable.type.storage?.access ?? "read") !== "read";
  if (isBuffer(variable)) return variable.access === "read_write";
  const { space } = variable;
  return space === "var" || space === "inout" || space === "private" || space === "workgroup";
}
