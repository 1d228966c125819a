import * as build from "../../ir/build.ts";
import { breaksFrom } from "../../ir/flow.ts";
import type * as ir from "../../ir/nodes.ts";
import { rewriteStatements } from "../../ir/walk.ts";

/**
 * Leaves `break` as the only jump, so that predication has one kind to deal with. A `continue`
 * becomes a break from a block around the rest of the loop's body, and a `return` one from a block
 * around the rest of the function. A function with a result then ends in its only `return`.
 */
export function onlyBreaks(definition: ir.FunctionDefinition): ir.FunctionDefinition {
  const { span } = definition;
  const last = definition.body.at(-1);
  const result =
    definition.result.kind === "void"
      ? undefined
      : build.temporary("var", "result", definition.result, span);
  const end: ir.Label = { name: definition.symbol.name };
  const iterations = new Map<ir.Label, ir.Label>();
  let returnsEarly = false;

  function leave({ value, span }: ir.Return): ir.Block {
    const jump: ir.Jump = { kind: "break", span, label: end };
    return result && value ? [build.assign(build.read(result, span), value), jump] : [jump];
  }

  const body = rewriteStatements(definition.body, (node) => {
    switch (node.kind) {
      case "continue": {
        const label = iterations.get(node.label) ?? { name: "iteration" };
        iterations.set(node.label, label);
        return { kind: "break", span: node.span, label };
      }
      case "loop": {
        const label = iterations.get(node.label);
        return label ? { ...node, body: enclose(node.body, label) } : node;
      }
      case "return":
        if (node === last && !returnsEarly) return result ? node : [];
        returnsEarly = true;
        return leave(node);
      default:
        return node;
    }
  });

  if (!returnsEarly) return body === definition.body ? definition : { ...definition, body };
  if (!result) return { ...definition, body: enclose(body, end) };
  const declaration = build.declare(result, build.zero(result.type, span));
  const finish: ir.Return = { kind: "return", span, value: build.read(result) };
  return { ...definition, body: [declaration, ...enclose(body, end), finish] };
}

/** Puts a label around as little of the block's end as holds the breaks from it. */
function enclose(block: ir.Block, label: ir.Label): ir.Block {
  const last = block.at(-1);
  const statements = last?.kind === "break" && last.label === label ? block.slice(0, -1) : block;
  const first = statements.findIndex((node) => breaksFrom([node], label));
  if (first < 0) return statements;
  const body = statements.slice(first);
  return [...statements.slice(0, first), { kind: "block", span: body[0]!.span, label, body }];
}
