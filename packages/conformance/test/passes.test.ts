import { join } from "node:path";
import {
  dropLogs,
  lowerLogs,
  proveBounds,
  runsInSoftware,
  validate,
  type ir,
} from "@lanewise/core";
import { glslPasses } from "@lanewise/glsl";
import { wasmPasses } from "@lanewise/wasm";
import { nativeForms, plainWgslPasses, wgslPasses } from "@lanewise/wgsl";
import { describe, expect, test } from "vitest";
import { compileSample, findSamples } from "../src/index.ts";

type Pass = (program: ir.Program) => ir.Program;
type Pipeline = readonly [target: string, passes: readonly Pass[]];

const withLogs: Pass = (program) => lowerLogs(program).program;

function pipelinesOf(program: ir.Program): Pipeline[] {
  const wgsl = [undefined, ...nativeForms(program)].flatMap((form): Pipeline[] => {
    const variant = form ? ` ${JSON.stringify(form)}` : "";
    return [
      [`plain WGSL${variant}`, [proveBounds, dropLogs, ...plainWgslPasses(form)]],
      [`WGSL${variant}`, [proveBounds, withLogs, ...wgslPasses(form)]],
    ];
  });
  const wasm: Pipeline = ["WebAssembly", [proveBounds, withLogs, ...wasmPasses]];
  const proven = proveBounds(program);
  const glsl: Pipeline = ["GLSL", [() => proven, ...glslPasses(proven)]];
  return [...wgsl, glsl, ...(runsInSoftware(program) ? [wasm] : [])];
}

function expectValidThrough(program: ir.Program, [target, passes]: Pipeline): void {
  for (const pass of passes) {
    program = pass(program);
    expect(validate(program), `after ${pass.name}, for ${target}`).toEqual([]);
  }
}

const samples = await findSamples(join(import.meta.dirname, "../samples"));

describe("the IR is valid after the front end and after every pass", () => {
  test.for(samples.filter(({ runs }) => runs.length > 0))("$name", (sample) => {
    const entries = Object.values(compileSample(sample, ["reference"]).entries);
    expect(entries).not.toEqual([]);
    for (const { stage, code } of entries) {
      const { program } = code.reference as { program: ir.Program };
      expect(validate(program), "after the front end").toEqual([]);
      if (stage === "helper") continue;
      for (const pipeline of pipelinesOf(program)) expectValidThrough(program, pipeline);
    }
  });
});
