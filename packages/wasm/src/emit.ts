import {
  entryFunction,
  expandBuiltins,
  inlineFunctions,
  lowerGraphics,
  portablePrelude,
  type ir,
} from "@lanewise/core";
import { CPU_SUBGROUP_SIZE, READABLE_SLACK, type WasmCode } from "@lanewise/format";
import { Code } from "./binary/code.ts";
import { ConstantPool } from "./binary/constants.ts";
import { writeBody, writeRun } from "./binary/function.ts";
import { encodeModule } from "./binary/module.ts";
import { lowerEntry } from "./lower/dispatch.ts";
import { lowerCallee } from "./lower/functions.ts";
import { prepareKernel } from "./lower/kernel.ts";
import { deferExitWork } from "./passes/exit-work.ts";
import { chooseInstructions } from "./passes/instructions.ts";
import { cutAtBarriers } from "./passes/regions.ts";
import { schedule } from "./passes/schedule.ts";
import { lowerSwitches } from "./passes/switches.ts";
import { planKernel } from "./plan.ts";
import { preludes } from "./prelude/index.ts";

function asKernel(program: ir.Program): ir.Program {
  return lowerGraphics(program, { subgroupSize: CPU_SUBGROUP_SIZE, copiesPerCall: false }).program;
}

function supplyBuiltins(program: ir.Program): ir.Program {
  return expandBuiltins(program, [...preludes, portablePrelude]);
}

/** What {@link emitWasm} does to the IR, in order, before it lowers it to lanes. */
export const wasmPasses: readonly ((program: ir.Program) => ir.Program)[] = [
  asKernel,
  supplyBuiltins,
  lowerSwitches,
  inlineFunctions,
  deferExitWork,
];

/** Compiles a kernel or a full-screen fragment, whose logs have been lowered or dropped. */
export function emitWasm(source: ir.Program): WasmCode {
  const program = wasmPasses.reduce((current, pass) => pass(current), source);
  const plan = planKernel(program);
  const kernel = prepareKernel(program, plan);
  const { scratch } = kernel;

  const graphs = program.functions.map((definition) => {
    const isEntry = definition === entryFunction(program);
    const graph = isEntry ? lowerEntry(kernel) : lowerCallee(kernel, definition);
    if (isEntry || kernel.holdsBarrier(definition)) cutAtBarriers(graph, plan.gangs, scratch);
    chooseInstructions(graph);
    return graph;
  });

  const constants = new ConstantPool(scratch.bytes);
  const functions = graphs.map((graph) => {
    const code = new Code(plan.vectors, schedule(graph.block, graph.nodes), constants);
    writeBody(code, graph.block);
    return code.finish();
  });
  scratch.addTable(constants.bytes.view());
  const run = new Code(plan.vectors, new Uint32Array(), constants);
  writeRun(run, scratch.tables, functions.length - 1);

  const { bytes, memoryFlagsOffset } = encodeModule([...functions, run.finish()], scratch.tables);
  return {
    module: base64Of(bytes),
    memoryFlagsOffset,
    scratchBytes: scratch.bytes + READABLE_SLACK,
  };
}

function base64Of(bytes: Uint8Array): string {
  const piece = 8192;
  let text = "";
  // Spreading the bytes would iterate over them, which is far slower.
  for (let start = 0; start < bytes.length; start += piece) {
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + piece));
  }
  return btoa(text);
}
