/** The instructions of loads and stores. */
import { isUniform, LANES_PER_VECTOR, type Node } from "../graph/nodes.ts";
import type { Code } from "./code.ts";
import { OP } from "./opcodes.ts";
import { pushConstants, pushLane, VECTOR_LANES } from "./values.ts";

function movesWholeVectors({ stride, row }: Node): boolean {
  return stride === 4 || row !== undefined;
}

/** Pushes the address of one lane of the gang, and gives the offset to use with it. */
function pushAddress(code: Code, { operands, immediate, stride }: Node, lane: number): number {
  const address = operands[0]!;
  if (isUniform(address)) code.get(address);
  else pushLane(code, address, lane);
  return immediate + stride * lane;
}

export function pushLoad(code: Code, node: Node, vector: number): void {
  const first = LANES_PER_VECTOR * vector;
  if (isUniform(node)) {
    code.access(node.kind === "f32" ? OP.f32Load : OP.i32Load, pushAddress(code, node, 0));
  } else if (movesWholeVectors(node)) {
    code.access(OP.v128Load, pushAddress(code, node, first + (node.row ?? 0)));
  } else {
    // Each lane's load takes its address from beneath the vector so far.
    const offsets = VECTOR_LANES.toReversed().map((lane) => pushAddress(code, node, first + lane));
    code.access(OP.v128Load32Zero, offsets.pop()!);
    for (const lane of VECTOR_LANES.slice(1)) {
      code.access(OP.v128Load32Lane, offsets.pop()!).byte(lane);
    }
  }
}

export function writeStore(code: Code, node: Node): void {
  const value = node.operands[1]!;
  if (isUniform(value)) {
    const offset = pushAddress(code, node, 0);
    code.get(value);
    code.access(value.kind === "f32" ? OP.f32Store : OP.i32Store, offset);
    return;
  }
  const isWhole = movesWholeVectors(node);
  for (let vector = 0; vector < code.vectors; vector++) {
    for (const lane of isWhole ? [node.row ?? 0] : VECTOR_LANES) {
      const offset = pushAddress(code, node, LANES_PER_VECTOR * vector + lane);
      code.get(value, vector);
      if (isWhole) code.access(OP.v128Store, offset);
      else code.access(OP.v128Store32Lane, offset).byte(lane);
    }
  }
}

/** `memory.fill` calls out of the module, which costs more than this many bytes of stores. */
const MOST_BYTES_TO_STORE = 1024;

export function writeClear(code: Code, { operands, immediate: bytes }: Node): void {
  if (bytes > MOST_BYTES_TO_STORE) {
    code.get(operands[0]!);
    code.integer(0);
    code.integer(bytes);
    code.op(OP.memoryFill).byte(0);
    return;
  }
  for (let offset = 0; offset < bytes; offset += 4 * LANES_PER_VECTOR) {
    code.get(operands[0]!);
    pushConstants(code, () => 0);
    code.access(OP.v128Store, offset);
  }
}
