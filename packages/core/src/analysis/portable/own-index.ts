/**
 * Finds the storage accesses whose index is `gid.x`. It follows that value through variables, the
 * parts of vectors, structs and arrays, conversions between integers, arguments and results.
 */
import type * as ir from "../../ir/nodes.ts";
import { isInteger } from "../../ir/types.ts";
import {
  entryFunction,
  isGlobal,
  mapBlocks,
  mapExpressions,
  mapOperands,
  rootVariable,
} from "../../ir/walk.ts";
import type { EffectAnalysis } from "../effects.ts";

/** Which parts of a value are sure to be `gid.x`: the scalar itself, some of its parts, or none. */
type Marks = true | readonly Marks[] | undefined;

/** Past either of these a call is taken to know nothing, which keeps time and stack bounded. */
const DEEPEST_CALL = 128;
const MOST_CONTEXTS = 32;

/** The test holds for an index into a storage buffer that is `gid.x` wherever the node stands. */
export function findOwnIndices(
  program: ir.Program,
  effects: EffectAnalysis,
): (access: ir.IndexAccess) => boolean {
  const verdicts = new Map<ir.IndexAccess, boolean>();
  const results = new Map<ir.FunctionSymbol, Map<string, Marks>>();
  /** The functions that some call gives no `gid.x`. */
  const blind = new Set<ir.FunctionSymbol>();
  let depth = 0;

  function call(callee: ir.FunctionSymbol, given: readonly Marks[]): Marks {
    const known = results.get(callee) ?? new Map<string, Marks>();
    if (!given.some(Boolean) || depth >= DEEPEST_CALL) return void blind.add(callee);
    const context = JSON.stringify(given);
    if (!known.has(context)) {
      if (known.size >= MOST_CONTEXTS) return void blind.add(callee);
      depth++;
      results.set(callee, known.set(context, follow(effects.definitionOf(callee), given)));
      depth--;
    }
    return known.get(context);
  }

  /** Goes through a function whose parameters have these marks, and gives those of its result. */
  function follow({ parameters, body }: ir.FunctionDefinition, given: readonly Marks[]): Marks {
    const marks = new Map<ir.Variable, Marks>(parameters.map((each, at) => [each, given[at]]));
    const returned: Marks[] = [];

    function evaluate(node: ir.Expression): Marks {
      switch (node.kind) {
        case "variable":
          return marks.get(node.variable);
        case "field":
          return partOf(evaluate(node.base), node.field);
        case "swizzle": {
          const base = evaluate(node.base);
          const parts = node.components.map((component) => partOf(base, component));
          return parts.length === 1 ? parts[0] : whole(parts);
        }
        case "index": {
          const base = evaluate(node.base);
          const isOwn = evaluate(node.index) === true;
          if (rootVariable(node)?.space === "storage") {
            verdicts.set(node, isOwn && verdicts.get(node) !== false);
          }
          return partOf(base, positionIn(node));
        }
        case "construct":
          return constructed(node, node.operands.map(evaluate));
        case "convert":
        case "bitcast": {
          const operand = evaluate(node.operand);
          return isInteger(node.type) ? operand : undefined;
        }
        case "call":
          return call(node.callee, node.operands.map(evaluate));
        default:
          return void mapOperands(node, pass);
      }
    }

    function pass(node: ir.Expression): ir.Expression {
      evaluate(node);
      return node;
    }

    function store(place: ir.Expression, value: Marks): void {
      if (place.kind === "variable") {
        if (!isGlobal(place.variable)) marks.set(place.variable, value);
      } else if (place.kind === "field" || place.kind === "index" || place.kind === "swizzle") {
        store(place.base, withPart(evaluate(place.base), positionIn(place), value));
      }
    }

    function forgetWrites(node: ir.Statement): void {
      for (const variable of effects.ofStatement(node).writes) marks.delete(variable);
    }

    function run(node: ir.Statement): void {
      if (node.kind === "declare" || node.kind === "evaluate") {
        const value = evaluate(node.value);
        if (node.value.kind === "call") forgetWrites(node);
        if (node.kind === "declare") marks.set(node.variable, value);
      } else if (node.kind === "assign") {
        evaluate(node.place);
        store(node.place, evaluate(node.value));
      } else if (node.kind === "return") {
        returned.push(node.value && evaluate(node.value));
      } else {
        mapExpressions(node, pass);
        // What a branch or a loop changes is unknown on the way in and on the way out.
        mapBlocks(node, (block) => {
          forgetWrites(node);
          block.forEach(run);
          forgetWrites(node);
          return block;
        });
      }
    }

    body.forEach(run);
    return returned.length > 0 ? returned.reduce(inBoth) : undefined;
  }

  const entry = entryFunction(program);
  const inputs = entry.parameters.map(({ input }) => input === "global_invocation_id");
  follow(
    entry,
    inputs.map((isGlobalId) => (isGlobalId ? [true] : undefined)),
  );
  for (const definition of program.functions.toReversed()) {
    if (blind.has(definition.symbol)) follow(definition, []);
  }
  return (access) => verdicts.get(access) === true;
}

function positionIn(access: ir.FieldAccess | ir.IndexAccess | ir.Swizzle): number | undefined {
  if (access.kind === "field") return access.field;
  if (access.kind === "swizzle") return access.components[0];
  return access.index.kind === "constant" ? (access.index.value as number) : undefined;
}

function partOf(marks: Marks, position: number | undefined): Marks {
  return typeof marks === "object" && position !== undefined ? marks[position] : undefined;
}

function whole(parts: readonly Marks[]): Marks {
  return parts.some(Boolean) ? parts : undefined;
}

function withPart(marks: Marks, position: number | undefined, part: Marks): Marks {
  if (position === undefined || (!marks && !part)) return undefined;
  const parts = typeof marks === "object" ? [...marks] : [];
  parts[position] = part;
  return whole(parts);
}

function constructed({ type, operands }: ir.Construct, parts: readonly Marks[]): Marks {
  if (type.kind !== "vector" || !parts.some(Boolean)) return whole(parts);
  const components = operands.flatMap(({ type: operand }, at) =>
    operand.kind === "vector"
      ? Array.from({ length: operand.size }, (_, component) => partOf(parts[at], component))
      : [parts[at]],
  );
  return components.length === 1 ? Array.from({ length: type.size }, () => true) : components;
}

function inBoth(one: Marks, other: Marks): Marks {
  if (typeof one !== "object") return one === other ? one : undefined;
  return whole(one.map((part, position) => inBoth(part, partOf(other, position))));
}
