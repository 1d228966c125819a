import { mostOf, zerosOf } from "./facts.ts";
import { isUniform, LANES_PER_VECTOR, UNSIGNED_MAX } from "./nodes.ts";
import type { Block, Kind, LaneOperation, Node, PinnedOperation } from "./nodes.ts";
import type { PureOperation, Step } from "./nodes.ts";

/** The fields of a node that most operations leave at their defaults. */
export type Details = Partial<
  Pick<Node, "immediate" | "sources" | "stride" | "row" | "most" | "zeros">
>;

const NO_DETAILS: Details = {};

/** One function's graph while it is being built. It numbers values, and simplifies nothing. */
export class Graph {
  readonly vectors: number;
  readonly lanes: number;
  /** Every node, by id. */
  readonly nodes: Node[] = [];
  /** The blocks being built, outermost first. */
  readonly #open: Block[] = [[]];
  readonly #byHash = new Map<number, Node>();
  readonly #floatBits = new DataView(new ArrayBuffer(4));

  constructor(vectors: number) {
    this.vectors = vectors;
    this.lanes = vectors * LANES_PER_VECTOR;
  }

  /** The block that steps are being added to. At the end, the function's body. */
  get block(): Block {
    return this.#open.at(-1)!;
  }

  /** Whether the steps so far in a block come before the next one on every path. */
  isOpen(block: Block): boolean {
    return this.#open.includes(block);
  }

  /** Gives the steps that `build` adds, as a block for the caller to place. */
  collect(build: () => void): Block {
    this.#open.push([]);
    build();
    return this.#open.pop()!;
  }

  add(step: Step): void {
    this.block.push(step);
  }

  /** The one node with this operation and these operands. */
  pure(
    op: PureOperation,
    kind: Kind,
    vectors: number,
    operands: Node[],
    details = NO_DETAILS,
  ): Node {
    const immediate = details.immediate ?? 0;
    let hash = Math.imul(immediate, 0x9e3779b1) + op.length;
    for (const { id } of operands) hash = Math.imul(hash ^ (hash >>> 15) ^ id, 0x85ebca6b);
    // Where two nodes collide, the later takes the next key that is free.
    for (let key = hash & 0x3fffffff; ; key++) {
      let node = this.#byHash.get(key);
      if (!node) {
        node = this.#create(op, kind, vectors, operands, details, false);
        this.#byHash.set(key, node);
        return node;
      }
      const alike = node.op === op && node.kind === kind && node.immediate === immediate;
      if (alike && node.sources === details.sources && sameNodes(node.operands, operands)) {
        return node;
      }
    }
  }

  /** Adds a step that runs here. */
  pinned(op: PinnedOperation, kind: Kind, vectors: number, operands: Node[], details = NO_DETAILS) {
    const node = this.#create(op, kind, vectors, operands, details, true);
    if (op !== "phi") this.add(node);
    return node;
  }

  /** Works in vectors if any operand needs them. */
  apply(op: LaneOperation, kind: Kind, ...operands: Node[]): Node {
    let vectors = 0;
    for (const operand of operands) vectors = Math.max(vectors, operand.vectors);
    for (let at = 0; vectors > 0 && at < operands.length; at++) {
      operands[at] = this.spread(operands[at]!);
    }
    return this.pure(op, kind, vectors, operands);
  }

  /** The node in vectors. */
  spread(node: Node): Node {
    return isUniform(node) ? this.pure("splat", node.kind, 1, [node]) : node;
  }

  ramp(base: Node, stride: number): Node {
    const immediate = stride | 0;
    return immediate === 0 ? base : this.pure("ramp", "i32", this.vectors, [base], { immediate });
  }

  /** Each lane's own number. */
  laneNumbers(): Node {
    return this.ramp(this.integer(0), 1);
  }

  parameter(position: number): Node {
    return this.pure("parameter", "i32", 0, [], { immediate: position });
  }

  integer(value: number): Node {
    return this.constant("i32", value);
  }

  boolean(value: boolean): Node {
    return this.constant("bool", Number(value));
  }

  float(value: number): Node {
    this.#floatBits.setFloat32(0, value);
    return this.constant("f32", this.#floatBits.getInt32(0));
  }

  /** The value of a constant. An integer is taken as signed. */
  numberOf({ kind, immediate }: Node): number {
    if (kind !== "f32") return immediate;
    this.#floatBits.setInt32(0, immediate);
    return this.#floatBits.getFloat32(0);
  }

  constant(kind: Kind, bits: number): Node {
    return this.pure("constant", kind, 0, [], { immediate: bits | 0 });
  }

  #create(
    op: Node["op"],
    kind: Kind,
    vectors: number,
    operands: Node[],
    details: Details,
    pinned: boolean,
  ): Node {
    const immediate = details.immediate ?? 0;
    const isInteger = kind === "i32";
    const node: Node = {
      id: this.nodes.length,
      op,
      kind,
      vectors,
      operands,
      immediate,
      pinned,
      sources: details.sources,
      stride: details.stride ?? 0,
      row: details.row,
      most:
        details.most ?? (isInteger ? mostOf(op, operands, immediate, this.lanes) : UNSIGNED_MAX),
      zeros: details.zeros ?? (isInteger ? zerosOf(op, operands, immediate) : 0),
    };
    this.nodes.push(node);
    return node;
  }
}

function sameNodes(first: readonly Node[], second: readonly Node[]): boolean {
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return first.length === second.length;
}
