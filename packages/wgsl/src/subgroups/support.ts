import { build, rewriteExpressions, u32, type ir, type Prelude } from "@lanewise/core";
import { rewriteInputs, type Supplies } from "../inputs.ts";

/** The functions and the one variable that a lowering adds to a program, as it asks for them. */
export interface Support {
  readonly call: (name: string, operands: readonly ir.Expression[]) => ir.Call;
  /** Reads, in any function, the built-in input that tells an invocation which lane it is. */
  readonly identity: () => ir.Expression;
  /** Rewrites the entry point's inputs, and adds all that was asked for. */
  readonly finish: (program: ir.Program, supplies: Supplies) => ir.Program;
}

export function createSupport(
  prelude: Prelude,
  input: "local_invocation_index" | "subgroup_invocation_id",
  { span }: ir.EntryPoint,
): Support {
  const functions = new Set<ir.FunctionDefinition>();
  const globals = new Set<ir.GlobalVariable>();
  const name = input === "local_invocation_index" ? "own_index" : "own_lane";
  const identity: ir.ModuleVariable = { space: "private", name, type: u32, span };

  return {
    call(name, operands) {
      const instance = prelude.instantiate(
        name,
        operands.map(({ type }) => type),
      );
      for (const definition of instance.functions) functions.add(definition);
      for (const global of instance.globals) globals.add(global);
      return build.call(instance.definition, operands, span);
    },
    identity() {
      globals.add(identity);
      return build.read(identity);
    },
    finish(program, supplies) {
      const rewritten = rewriteInputs(program, supplies, (prologue) => {
        if (!globals.has(identity)) return;
        prologue.step(build.assign(build.read(identity), prologue.input(input)));
      });
      return {
        ...rewritten,
        functions: [...[...functions].map(withoutChecks), ...rewritten.functions],
        globals: [...rewritten.globals, ...globals],
      };
    },
  };
}

/** Every index in the lowerings' own code comes from the invocation's, and is in range. */
function withoutChecks(definition: ir.FunctionDefinition): ir.FunctionDefinition {
  const body = rewriteExpressions(definition.body, (node) =>
    node.kind === "index" ? { ...node, bounds: "proven" } : node,
  );
  return { ...definition, body };
}
