/** Replaces built-ins that a target lacks by calls of a prelude's functions. */
import { builtins } from "../builtins/table.ts";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { elementType, typeName, type Type } from "../ir/types.ts";
import { mapExpressions, mapOperands, rewriteStatements } from "../ir/walk.ts";
import type { Prelude } from "./prelude.ts";

interface Replacement {
  readonly prelude: Prelude;
  readonly name: string;
}

/**
 * A prelude defines `sign` by exporting `sign_vec3f` for that first operand, `sign_f32` for that
 * scalar type, or `sign` for any; and `Math.round` as `Math_round`. The first prelude to do so wins.
 */
function findReplacement(
  preludes: readonly Prelude[],
  call: ir.BuiltinCall,
): Replacement | undefined {
  const base = call.name.replace(".", "_");
  const first = call.operands[0]?.type;
  const names = [base];
  if (first && "scalar" in first) names.unshift(`${base}_${first.scalar}`);
  if (first?.kind === "vector" || first?.kind === "matrix") {
    names.unshift(`${base}_${typeName(first)}`);
  }
  for (const prelude of preludes) {
    const name = names.find((candidate) => prelude.exports(candidate));
    if (name) return { prelude, name };
  }
  return undefined;
}

/**
 * Expands each built-in call that is `wanted`, and those in the functions that this brings in. A
 * function written on scalars is applied to each component of a vector. The new calls run before
 * their statement even where `?:` or `&&` would skip them, so they must always end.
 */
export function expandBuiltins(
  program: ir.Program,
  preludes: readonly Prelude[],
  wanted: (call: ir.BuiltinCall) => boolean = () => true,
): ir.Program {
  const functions: ir.FunctionDefinition[] = [];
  const globals = new Set(program.globals);
  const seen = new Set<ir.FunctionSymbol>();
  const replacements = new Map<string, Map<Type | undefined, Replacement | undefined>>();
  let isChanged = false;

  function replacementFor(call: ir.BuiltinCall): Replacement | undefined {
    let byType = replacements.get(call.name);
    if (!byType) replacements.set(call.name, (byType = new Map()));
    const type = call.operands[0]?.type;
    if (!byType.has(type)) byType.set(type, findReplacement(preludes, call));
    const replacement = byType.get(type);
    return replacement && wanted(call) ? replacement : undefined;
  }

  function callOf(
    { prelude, name }: Replacement,
    operands: readonly ir.Expression[],
    result: Type,
    at: ir.BuiltinCall,
  ) {
    const instance = prelude.instantiate(
      name,
      operands.map(({ type }) => type),
      result,
    );
    instance.functions.forEach(add);
    for (const variable of instance.globals) globals.add(variable);
    isChanged = true;
    return build.call(instance.definition, operands, at.span);
  }

  function expand(
    call: ir.BuiltinCall,
    replacement: Replacement,
    before: ir.Statement[],
  ): ir.Expression {
    const { type, span } = call;
    const save = (name: string, value: ir.Expression) => {
      if (value.kind === "variable" || value.kind === "constant") return value;
      const variable = build.temporary("let", name, value.type, span);
      before.push(build.declare(variable, value));
      return build.read(variable);
    };
    const resultName = `${replacement.name}_result`;
    const isSplit =
      type.kind === "vector" &&
      builtins[call.name].componentwise &&
      replacement.prelude.takesScalars(replacement.name);
    if (!isSplit) {
      const value = callOf(replacement, call.operands, type, call);
      return builtins[call.name].effect === "none" ? save(resultName, value) : value;
    }
    const operands = call.operands.map((operand) => save("operand", operand));
    const components = Array.from({ length: type.size }, (_, position) => {
      const parts = operands.map((operand) =>
        operand.type.kind === "vector" ? build.part(operand, position) : operand,
      );
      return save(resultName, callOf(replacement, parts, elementType(type), call));
    });
    return build.construct(type, components, span);
  }

  function add(definition: ir.FunctionDefinition): void {
    if (seen.has(definition.symbol)) return;
    seen.add(definition.symbol);
    let before: ir.Statement[] = [];
    const visit = (original: ir.Expression): ir.Expression => {
      const node = mapOperands(original, visit);
      const replacement = node.kind === "builtin" && replacementFor(node);
      return replacement ? expand(node, replacement, before) : node;
    };
    const body = rewriteStatements(definition.body, (original) => {
      const statement = mapExpressions(original, visit);
      if (before.length === 0) return statement;
      const statements = before;
      before = [];
      const isSpent =
        statement.kind === "evaluate" && !["call", "builtin"].includes(statement.value.kind);
      return isSpent ? statements : [...statements, statement];
    });
    functions.push(body === definition.body ? definition : { ...definition, body });
  }

  program.functions.forEach(add);
  return isChanged ? { ...program, functions, globals: [...globals] } : program;
}
