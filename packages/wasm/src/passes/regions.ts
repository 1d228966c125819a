/**
 * Cuts a function at its barriers. What holds a barrier, or jumps out of something that does, is
 * the spine, and runs once for the workgroup. Each stretch of other steps is a region, and becomes
 * a loop over the workgroup's gangs.
 *
 * A value that is the same for every gang crosses between regions as it is. A cheap one that comes
 * from the gang's number is worked out again. Any other is kept in memory, once for each gang.
 */
import { countUp } from "../graph/control.ts";
import type { Details, Graph } from "../graph/graph.ts";
import { add, scale } from "../graph/integers.ts";
import { blocksOf, isNode, isUniform, PARAMETERS } from "../graph/nodes.ts";
import type { Block, Jump, Label, Node, PureOperation, Step } from "../graph/nodes.ts";
import type { Scratch } from "../lower/scratch.ts";
import { findSpine, type Spine } from "./spine.ts";

interface Region {
  readonly steps: Block;
  /** The gang's number. */
  readonly number: Node;
  /** Loads before the steps, and stores after them. Later regions add to the stores. */
  readonly opening: Block;
  readonly closing: Block;
  readonly body: Block;
  /** This region's own node for each value that differs between gangs. */
  readonly local: Map<Node, Node>;
  /** The block of the spine that it stands in. */
  readonly within: Block;
}

export function cutAtBarriers(graph: Graph, gangs: number, scratch: Scratch): void {
  // A lone gang has nobody to wait for, and a barrier left in place does nothing.
  if (gangs > 1) new Cutter(graph, gangs, scratch).cut();
}

class Cutter {
  readonly #graph: Graph;
  readonly #gangs: number;
  readonly #scratch: Scratch;
  readonly #spine: Spine;
  readonly #regions: Region[] = [];
  /** The region that has a value, and can keep it for those that follow. */
  readonly #homes = new Map<Node, Region>();
  /** Where each value that is kept is in working memory. */
  readonly #offsets = new Map<Node, number>();

  constructor(graph: Graph, gangs: number, scratch: Scratch) {
    this.#graph = graph;
    this.#gangs = gangs;
    this.#scratch = scratch;
    this.#spine = findSpine(graph);
  }

  cut(): void {
    this.#cutBlock(this.#graph.block.splice(0));
    for (const { body, opening, steps, closing } of this.#regions) {
      for (const step of [...opening, ...steps, ...closing, ...body.splice(0)]) body.push(step);
    }
  }

  /** Adds the steps of a block of the spine to the graph's open block. */
  #cutBlock(block: Block): void {
    const graph = this.#graph;
    let open: Region | undefined;
    const region = () => (open ??= this.#openRegion());
    const cut = (inner: Block) => graph.collect(() => this.#cutBlock(inner));

    for (const step of block) {
      if (!this.#spine.has(step)) {
        this.#adopt(step, region());
        region().steps.push(step);
        continue;
      }
      if (step.op === "if") {
        step.condition = this.#agreedValue(step.condition, region);
        step.whenTrue = cut(step.whenTrue);
        step.whenFalse = cut(step.whenFalse);
      } else if (step.op === "jump") {
        this.#keepPhis(step.label, step.arrival, region);
      } else if (!isNode(step)) {
        if (step.op === "loop") this.#keepPhis(step.label, 0, region);
        step.body = cut(step.body);
        step.label.phis = step.label.phis.filter((phi) => !this.#spine.differs(phi));
      }
      if (step.op !== "barrier") graph.add(step);
      open = undefined;
    }
  }

  #openRegion(): Region {
    const graph = this.#graph;
    const within = graph.block;
    countUp(graph, graph.integer(0), graph.integer(this.#gangs), 1, (number) => {
      const { block: body } = graph;
      this.#regions.push({
        steps: [],
        number,
        opening: [],
        closing: [],
        body,
        local: new Map(),
        within,
      });
    });
    return this.#regions.at(-1)!;
  }

  /** Makes a step, and those within it, use the region's own nodes. */
  #adopt(step: Step, region: Region): void {
    const own = (node: Node) => {
      region.local.set(node, node);
      this.#homes.set(node, region);
    };
    const arrive = ({ label, arrival }: Pick<Jump, "label" | "arrival">) => {
      for (const { operands } of label.phis) {
        operands[arrival] = this.#localize(operands[arrival]!, region);
      }
    };
    if (isNode(step)) {
      step.operands.forEach((operand, at) => (step.operands[at] = this.#localize(operand, region)));
      own(step);
    } else if (step.op === "if") {
      step.condition = this.#localize(step.condition, region);
    } else if (step.op === "jump") {
      arrive(step);
    } else {
      if (step.op === "loop") arrive({ label: step.label, arrival: 0 });
      step.label.phis.forEach(own);
    }
    for (const block of blocksOf(step)) for (const inner of block) this.#adopt(inner, region);
  }

  /**
   * The node that has this value within a region. A chain of operands may be too long to recurse.
   */
  #localize(root: Node, region: Region): Node {
    const isReady = (node: Node) => !this.#spine.differs(node) || region.local.has(node);
    const localOf = (node: Node) => region.local.get(node) ?? node;
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (isReady(node)) continue;
      if (node.op === "gang") {
        region.local.set(node, region.number);
      } else if (node.pinned || this.#isWorthKeeping(node)) {
        region.local.set(node, this.#fetch(node, region));
      } else if (node.operands.every(isReady)) {
        const { op, kind, vectors, operands } = node;
        region.local.set(
          node,
          this.#graph.pure(op as PureOperation, kind, vectors, operands.map(localOf), node),
        );
        this.#homes.set(node, region);
      } else {
        pending.push(node, ...node.operands);
      }
    }
    return localOf(root);
  }

  #isWorthKeeping(node: Node): boolean {
    const home = this.#homes.get(node);
    return home !== undefined && !this.#spine.isCheap(node) && this.#graph.isOpen(home.within);
  }

  #fetch(node: Node, region: Region): Node {
    const graph = this.#graph;
    const offset = this.#keep(node);
    let loaded = node;
    const steps = graph.collect(() => {
      const [address, details] = this.#placeOf(node, region.number, offset);
      const vectors = isUniform(node) ? 0 : graph.vectors;
      loaded = graph.pinned("load", node.kind, vectors, [address], { ...details, most: node.most });
    });
    region.opening.push(...steps);
    return loaded;
  }

  /** Where a value is kept. Its region stores it there, or for a phi of the spine, each jump. */
  #keep(node: Node): number {
    const home = this.#homes.get(node);
    const value = home?.local.get(node) ?? node;
    let offset = this.#offsets.get(value);
    if (offset === undefined) {
      offset = this.#scratch.allocate(this.#gangs * this.#bytesOf(node));
      this.#offsets.set(value, offset);
      if (home) this.#store(home, node, value);
    }
    return offset;
  }

  #store(region: Region, kept: Node, value: Node): void {
    const [address, details] = this.#placeOf(kept, region.number, this.#keep(kept));
    const store = () => this.#graph.pinned("store", value.kind, 0, [address, value], details);
    region.closing.push(...this.#graph.collect(store));
  }

  #keepPhis({ phis }: Label, arrival: number, region: () => Region): void {
    for (const phi of phis.filter(this.#spine.differs)) {
      this.#store(region(), phi, this.#localize(phi.operands[arrival]!, region()));
    }
  }

  /** A condition of the spine, which every gang agrees on even if each works it out for itself. */
  #agreedValue(condition: Node, region: () => Region): Node {
    if (!this.#spine.differs(condition)) return condition;
    const graph = this.#graph;
    const value = this.#localize(condition, region());
    const details = { immediate: this.#scratch.allocate(4) };
    const address = graph.parameter(PARAMETERS.scratch);
    region().closing.push(
      ...graph.collect(() => graph.pinned("store", "bool", 0, [address, value], details)),
    );
    return graph.pinned("load", "bool", 0, [address], details);
  }

  #placeOf(node: Node, gang: Node, immediate: number): [Node, Details] {
    const graph = this.#graph;
    const address = add(
      graph,
      graph.parameter(PARAMETERS.scratch),
      scale(graph, gang, this.#bytesOf(node)),
    );
    return [address, { immediate, stride: isUniform(node) ? 0 : 4 }];
  }

  #bytesOf(node: Node): number {
    return 4 * (isUniform(node) ? 1 : this.#graph.lanes);
  }
}
