import { PARAMETER_COUNT } from "../graph/nodes.ts";
import type { Table } from "../lower/scratch.ts";
import { Bytes } from "./bytes.ts";
import { TYPE } from "./opcodes.ts";

const HEADER = [0x00, 0x61, 0x73, 0x6d, 0x01, 0x00, 0x00, 0x00];
const SECTION = { type: 1, import: 2, function: 3, export: 7, dataCount: 12, code: 10, data: 11 };
const KIND = { function: 0x00, memory: 0x02 };
const HAS_MAXIMUM = 0x01;
const PASSIVE = 0x01;
const MOST_PAGES = 65_536;

export interface Module {
  readonly bytes: Uint8Array;
  readonly memoryFlagsOffset: number;
}

/** The last function is exported as `run`. */
export function encodeModule(functions: readonly Uint8Array[], tables: readonly Table[]): Module {
  const module = new Bytes().bytes(HEADER);
  const run = functions.length - 1;

  function section(name: keyof typeof SECTION, write: (bytes: Bytes) => void): void {
    const contents = new Bytes();
    write(contents);
    module.byte(SECTION[name]).sized(contents.view());
  }

  const parameters = new Uint8Array(PARAMETER_COUNT).fill(TYPE.i32);
  section("type", (bytes) => bytes.unsigned(1).byte(TYPE.function).sized(parameters).unsigned(0));
  const limits = new Bytes().byte(HAS_MAXIMUM).unsigned(0).unsigned(MOST_PAGES).view();
  section("import", (bytes) =>
    bytes.unsigned(1).name("env").name("memory").byte(KIND.memory).bytes(limits),
  );
  const memoryFlagsOffset = module.length - limits.length;
  section("function", (bytes) => bytes.list(functions, () => bytes.unsigned(0)));
  section("export", (bytes) => bytes.unsigned(1).name("run").byte(KIND.function).unsigned(run));
  section("dataCount", (bytes) => bytes.unsigned(tables.length));
  section("code", (bytes) => bytes.list(functions, (entry) => bytes.sized(entry)));
  section("data", (bytes) => bytes.list(tables, (table) => bytes.byte(PASSIVE).sized(table.bytes)));
  return { bytes: module.view(), memoryFlagsOffset };
}
