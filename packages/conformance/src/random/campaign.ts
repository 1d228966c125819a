/** Runs a range of seeds, and shrinks what fails. */
import { checkProgram, type Devices, type Fault } from "./check.ts";
import { generateProgram, type RandomProgram } from "./generate/program.ts";
import { shrink } from "./shrink.ts";

export interface Failure extends Fault {
  /** The smallest program found that fails in the same way. */
  readonly program: RandomProgram;
}

export interface Tally {
  agreed: number;
  /** Of those that agreed, how many also ran as JavaScript, and how many used subgroups. */
  javascript: number;
  subgroups: number;
  refused: number;
  readonly failedSeeds: number[];
}

export interface Campaign {
  readonly seed: number;
  readonly count: number;
  readonly devices: Devices;
  /** Hears of the first few failures of each kind. Shrinking them all would take too long. */
  readonly onFailure: (failure: Failure) => void;
}

const SHRUNK_OF_A_KIND = 2;

export async function runCampaign({ seed, count, devices, onFailure }: Campaign): Promise<Tally> {
  const tally: Tally = { agreed: 0, javascript: 0, subgroups: 0, refused: 0, failedSeeds: [] };
  const kinds: string[] = [];
  for (let next = seed; next < seed + count; next++) {
    const program = generateProgram(next);
    const verdict = await checkProgram(program, devices);
    if (verdict === "refused") {
      tally.refused++;
    } else if (verdict === "agreed") {
      tally.agreed++;
      tally.javascript += Number(program.javascript);
      tally.subgroups += Number(program.features.has("subgroups"));
    } else {
      tally.failedSeeds.push(next);
      kinds.push(verdict.kind);
      if (kinds.filter((kind) => kind === verdict.kind).length > SHRUNK_OF_A_KIND) continue;
      onFailure(await shrinkFailure(program, verdict, devices));
    }
  }
  return tally;
}

async function shrinkFailure(program: RandomProgram, fault: Fault, all: Devices): Promise<Failure> {
  // Building a pipeline is the slow part, so only the device at fault takes part.
  const [culprit] = fault.kind.split(" ");
  const devices = Object.fromEntries(Object.entries(all).filter(([name]) => name === culprit));
  let failure: Failure = { ...fault, program };
  await shrink(program.code, async (code) => {
    const verdict = await checkProgram({ ...program, code }, devices);
    if (typeof verdict === "string" || verdict.kind !== fault.kind) return false;
    failure = { ...verdict, program: { ...program, code } };
    return true;
  });
  return failure;
}
