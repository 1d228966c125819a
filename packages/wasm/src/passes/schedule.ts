import { blocksOf, isNode, type Block, type Label, type Node, type Step } from "../graph/nodes.ts";

/** A block, and where it stands among the others. */
interface Site {
  readonly block: Block;
  readonly parent: Site | undefined;
  /** The position in the parent of the step that holds it. */
  readonly position: number;
  readonly depth: number;
  readonly loops: number;
  /** The pure nodes that go before each step, last first. */
  readonly before: (Node[] | undefined)[];
}

/** How many times each node, by id, is an operand of something that runs. */
export type UseCounts = Uint32Array;

/**
 * Makes every pure node that is needed a step, and removes the loads and phis that are not. A node
 * goes as late as its uses allow, so that a path pays only for what it uses, and then out of every
 * loop that it does not depend on. This is Click's global code motion, on a tree of blocks.
 */
export function schedule(body: Block, nodes: readonly Node[]): UseCounts {
  const uses = countUses(body, nodes.length);
  const sites: Site[] = [];
  const earliest = nodes.map((): Site | undefined => undefined);
  const latest = earliest.slice();
  const positions = new Uint32Array(nodes.length);

  function use(node: Node, site: Site, position: number): void {
    if (node.pinned || isImmediate(node)) return;
    let other = latest[node.id] ?? site;
    let otherPosition = latest[node.id] ? positions[node.id]! : position;
    while (other !== site) {
      if (other.depth > site.depth) {
        otherPosition = other.position;
        other = other.parent!;
      } else {
        position = site.position;
        site = site.parent!;
      }
    }
    latest[node.id] = site;
    positions[node.id] = Math.min(position, otherPosition);
  }

  function survey(block: Block, parent: Site | undefined, at: number, loop?: Label): void {
    const depth = parent ? parent.depth + 1 : 0;
    const loops = (parent?.loops ?? 0) + (loop ? 1 : 0);
    const site: Site = { block, parent, position: at, depth, loops, before: [] };
    sites.push(site);
    for (const phi of loop?.phis ?? []) earliest[phi.id] = site;
    block.forEach((step, position) => {
      if (isNode(step)) earliest[step.id] = site;
      if (step.op === "block" || step.op === "loop") {
        step.label.phis = step.label.phis.filter(({ id }) => uses[id]);
        for (const phi of step.label.phis) earliest[phi.id] = site;
      }
      if (isNeeded(step, uses)) {
        for (const operand of operandsOf(step)) use(operand, site, position);
      }
      for (const inner of blocksOf(step)) {
        survey(inner, site, position, step.op === "loop" ? step.label : undefined);
      }
    });
  }

  survey(body, undefined, 0);
  const floating = operandsFirst(nodes, uses);
  for (const node of floating) {
    let site = sites[0]!;
    for (const { id } of node.operands) {
      if (earliest[id] && earliest[id].depth > site.depth) site = earliest[id];
    }
    earliest[node.id] = site;
  }
  for (const node of floating.toReversed()) {
    let site = latest[node.id]!;
    let position = positions[node.id]!;
    for (; site.loops > earliest[node.id]!.loops; site = site.parent!) position = site.position;
    (site.before[position] ??= []).push(node);
    for (const operand of node.operands) use(operand, site, position);
  }

  for (const { block, before } of sites) {
    block.splice(0).forEach((step, position) => {
      for (const node of before[position]?.reverse() ?? []) block.push(node);
      if (isNeeded(step, uses)) block.push(step);
    });
  }
  return uses;
}

/** Whether the node is written out afresh at each use, and so is never a step. */
export function isImmediate(node: Node): boolean {
  return node.op === "constant" || node.op === "parameter";
}

/** The values that a step itself takes. */
export function operandsOf(step: Step): readonly Node[] {
  switch (step.op) {
    case "if":
      return [step.condition];
    case "block":
      return [];
    case "loop":
      return step.label.phis.map((phi) => phi.operands[0]!);
    case "jump":
      return step.label.phis.map((phi) => phi.operands[step.arrival]!);
    default:
      return step.operands;
  }
}

/** The pure nodes that need a place, each after its operands. */
function operandsFirst(nodes: readonly Node[], uses: UseCounts): Node[] {
  const order: Node[] = [];
  const listed = new Uint8Array(nodes.length);
  function list(node: Node): void {
    if (listed[node.id] || node.pinned || isImmediate(node) || !uses[node.id]) return;
    listed[node.id] = 1;
    // Nearly every operand is older than its user, and so listed already.
    for (const operand of node.operands) list(operand);
    order.push(node);
  }
  nodes.forEach(list);
  return order;
}

function isNeeded(step: Step, uses: UseCounts): boolean {
  return step.op !== "load" || uses[step.id]! > 0;
}

function countUses(body: Block, size: number): UseCounts {
  const uses = new Uint32Array(size);
  const pending: Node[] = [];

  function use(node: Node): void {
    const waitsForUse = !node.pinned || node.op === "load" || node.op === "phi";
    if (uses[node.id]!++ === 0 && waitsForUse) pending.push(node);
  }

  function visit(block: Block): void {
    for (const step of block) {
      if (step.op === "if") use(step.condition);
      if (isNode(step) && step.op !== "load") step.operands.forEach(use);
      blocksOf(step).forEach(visit);
    }
  }

  visit(body);
  while (pending.length > 0) pending.pop()!.operands.forEach(use);
  return uses;
}
