import { isUniform, PARAMETER_COUNT, type Node } from "../graph/nodes.ts";
import type { UseCounts } from "../passes/schedule.ts";
import { Bytes } from "./bytes.ts";
import type { ConstantPool } from "./constants.ts";
import { OP, TYPE, type Opcode, type ValueType } from "./opcodes.ts";

interface Held {
  /** One local for each vector, or one for a scalar. */
  readonly locals: readonly number[];
  /** How many loops were open where it was made. */
  readonly depth: number;
}

/**
 * The instructions of one function, and the locals that hold its nodes. Engines take time in
 * proportion to the number of locals, and limit it, so each is used again after its last use.
 */
export class Code {
  readonly bytes = new Bytes();
  /** How many vectors the gang has. */
  readonly vectors: number;
  readonly constants: ConstantPool;

  readonly #uses: UseCounts;
  readonly #types: ValueType[] = [];
  readonly #free = new Map<ValueType, number[]>([
    [TYPE.i32, []],
    [TYPE.f32, []],
    [TYPE.v128, []],
  ]);
  readonly #held: (Held | undefined)[];
  /**
   * For each open loop, the nodes from outside whose last use is in it. The next round needs them.
   */
  readonly #loops: Node[][] = [];

  constructor(vectors: number, uses: UseCounts, constants: ConstantPool) {
    this.constants = constants;

    this.vectors = vectors;
    this.#uses = uses;
    this.#held = Array.from(uses, () => undefined);
  }

  op(opcode: Opcode): Bytes {
    return opcode > 0xff
      ? this.bytes.byte(opcode >> 8).unsigned(opcode & 0xff)
      : this.bytes.byte(opcode);
  }

  /** An instruction that accesses aligned words, `offset` bytes beyond the address on the stack. */
  access(opcode: Opcode, offset: number): Bytes {
    return this.op(opcode).byte(2).unsigned(offset);
  }

  integer(value: number): void {
    this.op(OP.i32Const).signed(value | 0);
  }

  /** Pushes a uniform node, or one vector of any other. */
  get(node: Node, vector = 0): void {
    if (node.op === "parameter") {
      this.op(OP.localGet).unsigned(node.immediate);
    } else if (node.op !== "constant") {
      const { locals } = this.#held[node.id]!;
      this.op(OP.localGet).unsigned(locals[vector % locals.length]!);
    } else if (node.kind === "f32") {
      this.op(OP.f32Const).word(node.immediate);
    } else {
      this.integer(node.immediate);
    }
  }

  set(node: Node, vector = 0): void {
    this.op(OP.localSet).unsigned(this.#held[node.id]!.locals[vector]!);
  }

  isUsed(node: Node): boolean {
    return this.#uses[node.id]! > 0;
  }

  /** Gives a node its locals. */
  hold(node: Node): void {
    const type = !isUniform(node) ? TYPE.v128 : node.kind === "f32" ? TYPE.f32 : TYPE.i32;
    const free = this.#free.get(type)!;
    const locals: number[] = [];
    do locals.push(free.pop() ?? PARAMETER_COUNT + this.#types.push(type) - 1);
    while (locals.length < node.vectors);
    this.#held[node.id] = { locals, depth: this.#loops.length };
  }

  /** Notes that one use of a node has been written. */
  release(node: Node): void {
    const held = this.#held[node.id];
    if (--this.#uses[node.id]! > 0 || !held) return;
    if (held.depth < this.#loops.length) this.#loops[held.depth]!.push(node);
    else this.#recycle(node);
  }

  inLoop(write: () => void): void {
    this.#loops.push([]);
    write();
    for (const node of this.#loops.pop()!) this.#recycle(node);
  }

  #recycle(node: Node): void {
    for (const local of this.#held[node.id]!.locals) {
      this.#free.get(this.#types[local - PARAMETER_COUNT]!)!.push(local);
    }
  }

  /** The function's entry in the code section. */
  finish(): Uint8Array {
    const entry = new Bytes();
    entry.list(this.#types, (type) => entry.byte(1).byte(type));
    return entry.bytes(this.bytes.view()).byte(OP.end).view();
  }
}
