/** Runs an exported function on host values. */
import { builtinCalls, entryFunction, layoutOf, type Type, type Value } from "@lanewise/core";
import type { Entry } from "@lanewise/format";
import { checkFormat, Codec, fail, logPrinter, overrideValues } from "@lanewise/runtime/backend";
import type { HostValue } from "@lanewise/runtime/backend";
import { programOf, type ReferenceCode } from "./backend.ts";
import { bytesOf, readRegion, writeRegion } from "./interpreter/memory.ts";
import { runHelper, type Machine } from "./interpreter/run.ts";

export function callHelper(
  machine: Machine,
  print: (line: string) => void,
  entry: Entry,
  hostArguments: readonly unknown[],
): HostValue | undefined {
  const program = programOf(entry, codeOf(entry));
  const { parameters, result } = entryFunction(program);
  if (hostArguments.length !== parameters.length) {
    const names = parameters.map(({ name }) => name).join(", ");
    const given = `${hostArguments.length} ${hostArguments.length === 1 ? "argument" : "arguments"}`;
    fail("invalid-value", `${entry.name}(${names}) was called with ${given}.`);
  }
  const operands = parameters.map(({ name, type }, at) => fromHost(type, name, hostArguments[at]));
  const logWords = new Uint32Array((entry.log?.binding.layout.bytes ?? 0) / 4);
  const bindings = entry.log ? [{ words: logWords, length: 0 }] : [];
  const overrides = overrideValues(entry, {});

  const outcome = runHelper({ ...machine, program, bindings, overrides }, operands);
  if (entry.log) logPrinter(entry.log, print)(logWords);
  parameters.forEach(({ space, type }, at) => {
    if (space === "inout") writeBack(hostArguments[at], toHost(type, outcome.parameters[at]!));
  });
  return result.kind === "void" ? undefined : toHost(result, outcome.result);
}

function codeOf(entry: Entry): ReferenceCode {
  checkFormat(entry);
  const { name, stage, bindings, handles = [], code } = entry;
  if (stage !== "helper") {
    fail("invalid-entry", `${name} is a @${stage} entry. Run it with device.kernel().`);
  }
  if (typeof code.reference !== "object") {
    fail("invalid-entry", `${name} was compiled without the "reference" target.`);
  }
  const [bound] = [...bindings, ...handles];
  if (bound) {
    const remedy = "Pass it what it needs as arguments, or call it from a kernel.";
    fail("invalid-binding", `${name} uses the binding ${bound.name}. ${remedy}`);
  }
  const { program } = code.reference as ReferenceCode;
  const [ofPixels] = [...builtinCalls(program, "derivative"), ...builtinCalls(program, "discard")];
  if (ofPixels) {
    fail("invalid-entry", `${name} uses ${ofPixels.name}. Call it from a @fragment entry.`);
  }
  return { program };
}

// Values cross as bytes, so that the host's forms and their checks are those of bindings.

function fromHost(type: Type, name: string, hostValue: unknown): Value {
  const layout = layoutOf(type, "storage");
  return readRegion(bytesOf(new Codec(layout, name).pack(hostValue)), { offset: 0, layout });
}

function toHost(type: Type, value: Value): HostValue {
  const layout = layoutOf(type, "storage");
  const words = new Uint32Array(layout.bytes / 4);
  writeRegion(bytesOf(words), { offset: 0, layout }, value);
  return new Codec(layout, "The result").unpack(words);
}

/** A number cannot be changed in place, so the caller sees an `@inout` write only in an object. */
function writeBack(argument: unknown, value: HostValue): void {
  if (Array.isArray(argument)) argument.length = 0;
  if (typeof argument === "object") Object.assign(argument!, value);
}
