import { build, BUILTIN_INPUTS, entryFunction, replaceVariables, vectorType } from "@lanewise/core";
import type { ir, Step, Type } from "@lanewise/core";

export const vec3u = vectorType("u32", 3);

/** What the start of an entry point is written with. */
export interface Prologue {
  /** A built-in input as the device gives it. */
  readonly device: (input: ir.BuiltinInput) => ir.Expression;
  /** A built-in input as the rest of the entry point sees it. */
  readonly input: (input: ir.BuiltinInput) => ir.Expression;
  readonly step: Step;
}

/** How to work out each input that is not to be the device's own. Only those in use are asked for. */
export type Supplies = Partial<Record<ir.BuiltinInput, (prologue: Prologue) => ir.Expression>>;

/** Changes what the entry point's built-in inputs mean, and then lets `finish` add to its start. */
export function rewriteInputs(
  program: ir.Program,
  supplies: Supplies,
  finish?: (prologue: Prologue) => void,
): ir.Program {
  const entry = entryFunction(program);
  const { span } = entry;
  const parameters = new Map<ir.BuiltinInput, ir.LocalVariable>();
  const supplied = new Map<ir.BuiltinInput, ir.LocalVariable>();
  const steps: ir.Statement[] = [];

  const authorsName = (input: ir.BuiltinInput) =>
    entry.parameters.find((parameter) => parameter.input === input)?.name;

  function parameterFor(input: ir.BuiltinInput): ir.LocalVariable {
    if (!parameters.has(input)) {
      const name = supplies[input] ? `device_${input}` : (authorsName(input) ?? input);
      const declared = entry.parameters.find((each) => each.input === input && each.name === name);
      parameters.set(
        input,
        declared ?? { space: "parameter", name, type: typeOf(input), span, input },
      );
    }
    return parameters.get(input)!;
  }

  function variableFor(input: ir.BuiltinInput): ir.LocalVariable {
    const supply = supplies[input];
    if (!supply) return parameterFor(input);
    if (!supplied.has(input)) {
      const name = authorsName(input) ?? input;
      const variable: ir.LocalVariable = { space: "let", name, type: typeOf(input), span };
      steps.push(build.declare(variable, supply(prologue)));
      supplied.set(input, variable);
    }
    return supplied.get(input)!;
  }

  const prologue: Prologue = {
    device: (input) => build.read(parameterFor(input)),
    input: (input) => build.read(variableFor(input)),
    step: (statement) => void steps.push(statement),
  };

  const replacements = new Map<ir.Variable, ir.Variable>();
  for (const parameter of entry.parameters) {
    const variable = parameter.input ? variableFor(parameter.input) : parameter;
    if (variable !== parameter) replacements.set(parameter, variable);
  }
  finish?.(prologue);
  const body = [...steps, ...replaceVariables(entry.body, replacements)];
  const channels = entry.parameters.filter(({ channel }) => channel);
  const rewritten = { ...entry, parameters: [...channels, ...parameters.values()], body };
  return { ...program, functions: program.functions.with(-1, rewritten) };
}

/** The global id that goes with the workgroup id and the local id, whatever those have become. */
export function globalIdFromParts({ workgroupSize, span }: ir.EntryPoint, { input }: Prologue) {
  const size = build.constant(vec3u, workgroupSize, span);
  const origin = build.binary("*", input("workgroup_id"), size);
  return build.binary("+", origin, input("local_invocation_id"));
}

/** The cell that has this number in a grid of `width` by `height` by anything, x varying fastest. */
export function unfold(number: ir.Expression, width: ir.Expression, height: ir.Expression) {
  const row = build.binary("/", number, width);
  const x = build.binary("%", number, width);
  const parts = [x, build.binary("%", row, height), build.binary("/", row, height)];
  return build.construct(vec3u, parts, number.span);
}

function typeOf(input: ir.BuiltinInput): Type {
  return BUILTIN_INPUTS[input].type;
}
