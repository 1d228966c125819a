import type { Entry } from "@lanewise/format";
import { Device, fail, type HostValue } from "@lanewise/runtime/backend";
import { referenceBackend } from "./backend.ts";
import { callHelper } from "./call.ts";
import { reporterInto, type Finding } from "./findings.ts";
import type { Machine } from "./interpreter/run.ts";

export interface ReferenceOptions {
  /** A power of two from 4 to 128, and 32 by default. An entry's `@subgroupSize` comes first. */
  readonly subgroupSize?: number;
  /** Whether lanes follow `local_invocation_index`, as they do by default. */
  readonly lanes?: "linear" | "shuffled";
  /** Takes each line of a kernel's `console.log`. */
  readonly log?: (line: string) => void;
}

const SUBGROUP_SIZES = [4, 8, 16, 32, 64, 128];

/** A device that gives the language's defined answer slowly, and lists a program's mistakes. */
export class ReferenceDevice extends Device {
  /** One for each kind of mistake at each place in the source. Empty it to start afresh. */
  readonly findings: Finding[];
  readonly #machine: Machine;
  readonly #log: (line: string) => void;
  #destroyed = false;

  constructor({ subgroupSize = 32, lanes = "linear", log = printLine }: ReferenceOptions) {
    if (!SUBGROUP_SIZES.includes(subgroupSize)) {
      const sizes = SUBGROUP_SIZES.join(", ");
      fail("invalid-option", `subgroupSize must be one of ${sizes}, not ${String(subgroupSize)}.`);
    }
    if (lanes !== "linear" && lanes !== "shuffled") {
      fail("invalid-option", `lanes must be "linear" or "shuffled", not ${String(lanes)}.`);
    }
    const findings: Finding[] = [];
    const machine = { subgroupSize, lanes, reporter: reporterInto(findings) };
    super(referenceBackend(machine), { log });
    this.findings = findings;
    this.#machine = machine;
    this.#log = log;
  }

  /** Runs a file's exported function at once, as a lone invocation, and returns its result. */
  call(helper: Entry, ...hostArguments: unknown[]): HostValue | undefined {
    if (this.#destroyed) fail("destroyed", "The device was destroyed.");
    return callHelper(this.#machine, this.#log, helper, hostArguments);
  }

  override destroy(): void {
    this.#destroyed = true;
    super.destroy();
  }
}

function printLine(line: string): void {
  console.log(line);
}

/** A device for entries that were compiled with the `"reference"` target. */
export async function createReferenceDevice(options: ReferenceOptions = {}) {
  return new ReferenceDevice(options);
}
