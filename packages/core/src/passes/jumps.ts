/** WGSL and GLSL have no labels: `break` leaves the innermost loop or switch, and no more. */
import * as build from "../ir/build.ts";
import { completes } from "../ir/flow.ts";
import type * as ir from "../ir/nodes.ts";
import { bool, i32 } from "../ir/types.ts";
import { mapBlocks, mapBodies } from "../ir/walk.ts";
import { rejoinBeforeBarriers } from "./rejoin.ts";

/**
 * Makes every jump one that needs no label. Afterwards a labelled block holds exactly one `switch`
 * and stands for it, `break` names the innermost loop or switch, and `continue` the innermost loop.
 * A jump that goes further sets a flag, which is tested after each statement that it leaves.
 *
 * A later pass that takes steps out of the selector leaves them in the block, before the `switch`.
 */
export function lowerJumps(program: ir.Program): ir.Program {
  return mapBodies(rejoinBeforeBarriers(program), (body) => flagJumps(shortenJumps(body)));
}

type Destination = Pick<ir.Jump, "kind" | "label">;

/** Stands among destinations for a `return` with no value. */
const END: Destination = { kind: "break", label: { name: "function" } };

/** A loop or switch, with the jumps that come to the same as a `break` from it. */
interface Exit {
  readonly label: ir.Label;
  readonly isLoop: boolean;
  readonly alike: readonly Destination[];
}

function isAmong(jump: Destination, destinations: readonly Destination[]): boolean {
  return destinations.some(({ kind, label }) => kind === jump.kind && label === jump.label);
}

/**
 * Drops each jump that goes where control would go anyway, and turns into a plain `break` each
 * that can be one. Then drops the labels that nothing names, and the code that nothing reaches.
 */
function shortenJumps(root: ir.Block): ir.Block {
  const named = new Set<ir.Label>();
  const continued = new Set<ir.Label>();
  /** Blocks after which the function ends. */
  const final = new Set<ir.Label>();

  /** Running off the end of the block comes to the same as each jump in `ending`. */
  function shortenBlock(block: ir.Block, ending: readonly Destination[], exit?: Exit): ir.Block {
    const result: ir.Statement[] = [];
    for (let position = 0; position < block.length; position++) {
      const isLast = position === block.length - 1;
      const shortened = shorten(block[position]!, isLast ? ending : [], exit);
      for (const statement of shortened) result.push(statement);
      if (!isLast && !completes(shortened)) break;
    }
    return keepIfSame(block, result);
  }

  function shorten(node: ir.Statement, ending: readonly Destination[], exit?: Exit): ir.Block {
    switch (node.kind) {
      case "break":
      case "continue": {
        if (isAmong(node, ending)) return [];
        const isBreak = exit && (exit.isLoop || node.kind === "break") && isAmong(node, exit.alike);
        if (!isBreak && final.has(node.label)) return [{ kind: "return", span: node.span }];
        const jump: ir.Jump = isBreak ? { ...node, kind: "break", label: exit.label } : node;
        (jump.kind === "break" ? named : continued).add(jump.label);
        return [jump];
      }
      case "if":
        return [mapBlocks(node, (block) => shortenBlock(block, ending, exit))];
      case "switch": {
        const own: Exit = { label: { name: "switch" }, isLoop: false, alike: ending };
        const body = [mapBlocks(node, (block) => shortenBlock(block, ending, own))];
        const { label } = own;
        return named.has(label) ? [{ kind: "block", span: node.span, label, body }] : body;
      }
      case "loop": {
        const { label } = node;
        const body = shortenBlock(node.body, [{ kind: "continue", label }], {
          label,
          isLoop: true,
          alike: ending,
        });
        const repeats = continued.has(label) || completes(body);
        const continuing = repeats ? shortenBlock(node.continuing, []) : [];
        const isSame = body === node.body && continuing === node.continuing;
        return [isSame ? node : { ...node, body, continuing }];
      }
      case "block": {
        const { label, span } = node;
        if (ending.includes(END)) final.add(label);
        const body = shortenBlock(node.body, [{ kind: "break", label }, ...ending], exit);
        if (!named.has(label)) return body;
        // Unlike a loop that runs once, a switch lets `continue` through, and plainly ends.
        const selector = build.zero(i32, span);
        return [
          { ...node, body: [{ kind: "switch", span, selector, cases: [], otherwise: body }] },
        ];
      }
      default:
        return [node];
    }
  }

  return shortenBlock(root, [END]);
}

/** A loop or switch that encloses the statement in hand. */
interface Frame {
  readonly label: ir.Label;
  readonly innermostLoop: ir.Label | undefined;
  /** The jumps that have to go on once they have left it. */
  readonly escapes: Set<Escape>;
}

interface Escape {
  readonly jump: ir.Jump;
  readonly flag: ir.LocalVariable;
}

function flagJumps(root: ir.Block): ir.Block {
  const pending = new Set<Escape>();

  function reaches({ kind, label }: ir.Jump, frame: Frame): boolean {
    return label === (kind === "break" ? frame.label : frame.innermostLoop);
  }

  function escapeFor(jump: ir.Jump): Escape {
    for (const escape of pending) if (isAmong(jump, [escape.jump])) return escape;
    const flag = build.temporary("var", `${jump.kind}_${jump.label.name}`, bool, jump.span);
    const escape = { jump, flag };
    pending.add(escape);
    return escape;
  }

  function leave(frame: Frame, escape: Escape): ir.Jump {
    frame.escapes.add(escape);
    return { kind: "break", span: escape.jump.span, label: frame.label };
  }

  function enter(node: ir.Statement, label: ir.Label, outer: Frame | undefined): ir.Block {
    const innermostLoop = node.kind === "loop" ? label : outer?.innermostLoop;
    const frame: Frame = { label, innermostLoop, escapes: new Set() };
    const inside = (owner: ir.Statement) => mapBlocks(owner, (block) => flagBlock(block, frame));
    const result = [
      node.kind === "block" ? { ...node, body: node.body.map(inside) } : inside(node),
    ];
    if (node.kind === "switch" && frame.escapes.size > 0) {
      result[0] = { kind: "block", span: node.span, label, body: [result[0]!] };
    }
    for (const escape of frame.escapes) {
      const { jump, flag } = escape;
      const hasArrived = reaches(jump, outer!);
      result.push(build.branch(build.read(flag), [hasArrived ? jump : leave(outer!, escape)]));
      if (!hasArrived) continue;
      result.unshift(build.declare(flag, build.zero(bool, jump.span)));
      pending.delete(escape);
    }
    return result;
  }

  function flagStatement(node: ir.Statement, frame: Frame | undefined): ir.Block {
    switch (node.kind) {
      case "break":
      case "continue": {
        if (reaches(node, frame!)) return [node];
        const escape = escapeFor(node);
        const raised = build.constant(bool, true, node.span);
        return [build.assign(build.read(escape.flag, node.span), raised), leave(frame!, escape)];
      }
      case "loop":
      case "block":
        return enter(node, node.label, frame);
      case "switch":
        return enter(node, { name: "switch" }, frame);
      case "if":
        return [mapBlocks(node, (block) => flagBlock(block, frame))];
      default:
        return [node];
    }
  }

  function flagBlock(block: ir.Block, frame: Frame | undefined): ir.Block {
    const result: ir.Statement[] = [];
    for (const statement of block) result.push(...flagStatement(statement, frame));
    return keepIfSame(block, result);
  }

  return flagBlock(root, undefined);
}

function keepIfSame(block: ir.Block, result: ir.Block): ir.Block {
  const isSame = result.length === block.length && result.every((node, at) => node === block[at]);
  return isSame ? block : result;
}
