import {
  isNode,
  PARAMETER_COUNT,
  PARAMETERS,
  type AtomicOperation,
  type Block,
  type Label,
} from "../graph/nodes.ts";
import type { Node, Scope, Step } from "../graph/nodes.ts";
import type { Table } from "../lower/scratch.ts";
import { operandsOf } from "../passes/schedule.ts";
import { pushLoad, writeClear, writeStore } from "./accesses.ts";
import type { Code } from "./code.ts";
import { ATOMICS, OP, TYPE } from "./opcodes.ts";
import { pushValue } from "./values.ts";

/** Writes `run`, which copies each table into working memory and then calls the entry. */
export function writeRun(code: Code, tables: readonly Table[], entry: number): void {
  tables.forEach(({ offset, bytes }, segment) => {
    code.op(OP.localGet).unsigned(PARAMETERS.scratch);
    code.integer(offset);
    code.op(OP.i32Add);
    code.integer(0);
    code.integer(bytes.length);
    code.op(OP.memoryInit).unsigned(segment).byte(0);
  });
  for (let position = 0; position < PARAMETER_COUNT; position++) {
    code.op(OP.localGet).unsigned(position);
  }
  code.op(OP.call).unsigned(entry);
}

/** Writes a body that has been scheduled. */
export function writeBody(code: Code, body: Block): void {
  /** What each open instruction is, for a jump to count outward through. A branch has no label. */
  const open: (Label | undefined)[] = [];

  function writeBlock(block: Block): void {
    for (const step of block) writeStep(step);
  }

  function writeStep(step: Step): void {
    if (isNode(step)) {
      writeNode(code, step);
    } else if (step.op === "if") {
      code.get(step.condition);
      code.release(step.condition);
      code.op(OP.if).byte(TYPE.none);
      open.push(undefined);
      writeBlock(step.whenTrue);
      if (step.whenFalse.length > 0) code.op(OP.else);
      writeBlock(step.whenFalse);
      open.pop();
      code.op(OP.end);
    } else if (step.op === "jump") {
      setPhis(code, step.label, operandsOf(step));
      code.op(OP.br).unsigned(open.length - 1 - open.lastIndexOf(step.label));
    } else {
      writeScope(step);
    }
  }

  function writeScope(scope: Scope): void {
    const { op, label } = scope;
    for (const phi of label.phis) code.hold(phi);
    if (op === "loop") setPhis(code, label, operandsOf(scope));
    code.op(OP[op]).byte(TYPE.none);
    open.push(label);
    if (op === "loop") code.inLoop(() => writeBlock(scope.body));
    else writeBlock(scope.body);
    open.pop();
    code.op(OP.end);
  }

  writeBlock(body);
}

/** All the values are on the stack before any phi changes, since one may be another's. */
function setPhis(code: Code, { phis }: Label, values: readonly Node[]): void {
  phis.forEach((phi, at) => {
    for (let vector = 0; vector < localsOf(phi); vector++) code.get(values[at]!, vector);
  });
  for (const phi of phis.toReversed()) {
    for (let vector = localsOf(phi) - 1; vector >= 0; vector--) code.set(phi, vector);
  }
  for (const value of values) code.release(value);
}

function localsOf(node: Node): number {
  return node.vectors || 1;
}

function writeNode(code: Code, node: Node): void {
  if (!node.pinned || node.op === "load") {
    code.hold(node);
    for (let vector = 0; vector < localsOf(node); vector++) {
      if (node.pinned) pushLoad(code, node, vector);
      else pushValue(code, node, vector);
      code.set(node, vector);
    }
  } else if (node.op === "clear") {
    writeClear(code, node);
  } else if (node.op === "store") {
    writeStore(code, node);
  } else {
    for (const operand of node.operands) code.get(operand);
    writeEffect(code, node);
  }
  for (const operand of node.operands) code.release(operand);
}

/** Writes an instruction whose operands are on the stack. */
function writeEffect(code: Code, node: Node): void {
  switch (node.op) {
    case "barrier":
      return;
    case "call":
    case "callTogether":
      code.integer(0);
      code.op(OP.call).unsigned(node.immediate);
      return;

    default:
      code.access(ATOMICS[node.op as AtomicOperation], node.immediate);
      if (!code.isUsed(node)) return void code.op(OP.drop);
      code.hold(node);
      return code.set(node);
  }
}
