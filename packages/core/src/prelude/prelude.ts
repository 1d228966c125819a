/** What a target lacks is written once, in the shader language, and checked when first needed. */
import { isBuiltinName } from "../builtins/table.ts";
import { newCompilation } from "../check/analyze.ts";
import { parameterName, planCall } from "../check/calls/arguments.ts";
import { bindGenerics } from "../check/calls/generics.ts";
import { specialise } from "../check/calls/specialise.ts";
import { Body } from "../check/model/body.ts";
import type { Compilation } from "../check/model/compilation.ts";
import { typed } from "../check/model/operand.ts";
import { link, problemsOf, type Linked } from "../check/modules/link.ts";
import { loadModules, type LoadedModule } from "../check/modules/load.ts";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import type { Type } from "../ir/types.ts";
import { textOf } from "../source.ts";

export interface Prelude {
  exports(name: string): boolean;
  /**
   * Specialises a function for arguments of these types. `result` imposes a result type. Asking
   * again gives the same objects, so the functions and globals of two answers can be merged in sets.
   */
  instantiate(name: string, argumentTypes: readonly Type[], result?: Type): Instantiated;
  /** Whether the function's first parameter is written as `f32`, `i32`, `u32` or `bool`. */
  takesScalars(name: string): boolean;
}

export interface Instantiated extends Linked {
  /** The function asked for, which is the last of `functions`. */
  readonly definition: ir.FunctionDefinition;
}

/** A mistake in `source` is a fault of the compiler, and throws. */
export function definePrelude(source: string): Prelude {
  let loaded: { compilation: Compilation; module: LoadedModule } | undefined;
  const linked = new Map<ir.FunctionDefinition, Instantiated>();
  // Most programs need nothing of a prelude, so its exports are known without parsing it.
  let names: ReadonlySet<string> | undefined;

  function load() {
    if (loaded) return loaded;
    const compilation = newCompilation();
    const module = loadModules(compilation, { fileName: "prelude", text: source }, undefined)[0]!;
    for (const name of module.exports.values.keys()) {
      if (isBuiltinName(name)) module.scope.values.delete(name);
    }
    return (loaded = { compilation, module });
  }

  function find(name: string) {
    const target = load().module.functions.find((candidate) => candidate.name === name);
    if (!target) throw new Error(`The prelude has no function ${name}.\n${faults()}`);
    return target;
  }

  function faults(): string {
    return problemsOf(load().compilation)
      .map(({ message, span }) => `${message} At \`${textOf(span)}\`, offset ${span.start}.`)
      .join("\n");
  }

  function instantiate(name: string, argumentTypes: readonly Type[], result?: Type): Instantiated {
    const { compilation, module } = load();
    const target = find(name);
    const { node, span } = target;
    const body = new Body(compilation, module.scope);
    const operands = argumentTypes.map((type) =>
      typed(build.read(build.temporary("let", "", type, span))),
    );
    const call = { span, site: node, operands, typeArguments: [] };
    const { scope } = bindGenerics(body, target.scope, node, call)!;
    const given = operands.map((operand) => ({ mode: "value" as const, operand }));
    const plan = planCall(body, false, node.parameters.map(parameterName), given);
    const instance = specialise(body, { target, scope, plan, result, span });
    if (!instance || instance.broken) {
      compilation.roots.push(instance ?? body);
      throw new Error(`The prelude's ${name} is faulty.\n${faults()}`);
    }
    const { definition } = instance;
    if (!linked.has(definition)) {
      linked.set(definition, { definition, ...link(compilation, definition) });
    }
    return linked.get(definition)!;
  }

  return {
    instantiate,
    exports(name) {
      names ??= new Set(
        Array.from(source.matchAll(/export function (\w+)/g), (match) => match[1]!),
      );
      return names.has(name);
    },
    takesScalars(name) {
      const written = find(name).node.parameters[0]?.type;
      return !!written && /^(f32|i32|u32|bool)$/.test(textOf(written.span));
    },
  };
}
