import { LanewiseError } from "../error.ts";

/** What the driver makes of some calls. It says so only later, so this is a promise. It never rejects. */
export type Outcome = Promise<LanewiseError | undefined>;

/** Makes driver calls with their errors caught, so that none ends as a warning in the console. */
export function watch<Result>(device: GPUDevice, calls: () => Result): [Result, Outcome] {
  const pop = async (code: "driver" | "out-of-memory") => {
    const cause = await device.popErrorScope().catch((error: Error) => error);
    return cause ? new LanewiseError(code, `WebGPU: ${cause.message}`, { cause }) : undefined;
  };
  let result: Result;
  let outcome: Outcome;
  device.pushErrorScope("validation");
  device.pushErrorScope("out-of-memory");
  try {
    result = calls();
  } finally {
    outcome = firstError([pop("out-of-memory"), pop("driver")]);
  }
  return [result, outcome];
}

export async function firstError(outcomes: Iterable<Outcome | undefined>): Outcome {
  return (await Promise.all(outcomes)).find(Boolean);
}
