/**
 * The shader code for one texture, one sampler and one pass. Its top-level variables are blanks:
 * each use of it gets a copy, with the blanks filled by bindings and by constants.
 */
import { PASS_RECORD, SAMPLER_RECORD, SOFTWARE_NAMES, TEXTURE_RECORD } from "@lanewise/format";
import * as build from "../ir/build.ts";
import { completes } from "../ir/flow.ts";
import type * as ir from "../ir/nodes.ts";
import { isGlobal, mapBlocks, mapExpressions, mapOperands } from "../ir/walk.ts";
import { definePrelude } from "../prelude/prelude.ts";
import type { Span } from "../source.ts";
import { merging } from "./shaders/merging.ts";
import { sampling } from "./shaders/sampling.ts";
import { texels } from "./shaders/texels.ts";

/** What stands for each blank, by its name. */
export type Blanks = Readonly<Record<string, ir.Expression>>;

/** Calls one of the library's functions. */
export type Library = (name: string, ...operands: ir.Expression[]) => ir.Call;

const FIELDS = { ...TEXTURE_RECORD, ...SAMPLER_RECORD, ...PASS_RECORD };
const TRAITS = { isCube: "bool", isVolume: "bool", compares: "bool" };

const prelude = definePrelude(
  [
    'declare const texels: storage<array<u32>, "read_write">;',
    ...Object.entries({ ...FIELDS, ...TRAITS }).map(([name, type]) => `let ${name}: ${type};`),
    ...Object.entries(SOFTWARE_NAMES).flatMap(([list, names]) =>
      names.map((name, code) => `const ${list}_${name.replaceAll("-", "_")}: i32 = ${code};`),
    ),
    texels,
    sampling,
    merging,
  ].join("\n"),
);

/**
 * Copies each function when it is first called, and adds it to `functions` after its callees. All of
 * a copy lies at `span`, so that whatever is said of it points at the author's code.
 */
export function openLibrary(
  blanks: Blanks,
  span: Span,
  functions: ir.FunctionDefinition[],
): Library {
  const originals = new Map<ir.FunctionSymbol, ir.FunctionDefinition>();
  const copies = new Map<ir.FunctionSymbol, ir.FunctionDefinition>();
  const locals = new Map<ir.Variable, ir.LocalVariable>();
  const labels = new Map<ir.Label, ir.Label>();

  function copyFunction(symbol: ir.FunctionSymbol): ir.FunctionDefinition {
    const known = copies.get(symbol);
    if (known) return known;
    const { parameters, result, body } = originals.get(symbol)!;
    const copy = {
      symbol: { ...symbol },
      parameters: parameters.map(copyLocal),
      result,
      body: copyBlock(body),
      span,
    };
    copies.set(symbol, copy);
    functions.push(copy);
    return copy;
  }

  function copyLocal(variable: ir.LocalVariable): ir.LocalVariable {
    if (!locals.has(variable)) locals.set(variable, { ...variable, span });
    return locals.get(variable)!;
  }

  function copyLabel(label: ir.Label): ir.Label {
    if (!labels.has(label)) labels.set(label, { ...label });
    return labels.get(label)!;
  }

  function copyExpression(node: ir.Expression): ir.Expression {
    if (node.kind === "variable") {
      const { variable } = node;
      return {
        ...(isGlobal(variable) ? blanks[variable.name]! : build.read(copyLocal(variable))),
        span,
      };
    }
    const copy = { ...mapOperands(node, copyExpression), span };
    return copy.kind === "call" ? { ...copy, callee: copyFunction(copy.callee).symbol } : copy;
  }

  /** A branch on a constant blank leaves only the side that is taken. */
  function copyStatement(original: ir.Statement): ir.Block {
    const node = { ...mapExpressions(original, copyExpression), span };
    if (node.kind === "if" && node.condition.kind === "constant") {
      return copyBlock(node.condition.value ? node.whenTrue : node.whenFalse);
    }
    if (node.kind === "declare") return [{ ...node, variable: copyLocal(node.variable) }];
    return [
      mapBlocks("label" in node ? { ...node, label: copyLabel(node.label) } : node, copyBlock),
    ];
  }

  function copyBlock(block: ir.Block): ir.Block {
    const copy: ir.Statement[] = [];
    for (const node of block) {
      copy.push(...copyStatement(node));
      if (!completes(copy)) break;
    }
    return copy;
  }

  return (name, ...operands) => {
    const instance = prelude.instantiate(
      name,
      operands.map(({ type }) => type),
    );
    for (const definition of instance.functions) originals.set(definition.symbol, definition);
    return build.call(copyFunction(instance.definition.symbol), operands, span);
  };
}
