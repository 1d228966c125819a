/** What a file of `rows/` exports as `row`. */
export interface Row {
  readonly summary: string;
  /** `wanted` says whether the command line asks for the comparison with this title. */
  readonly run: (wanted: (title: string) => boolean) => Promise<void>;
}

export interface Contender {
  readonly name: string;
  /** Does the work once, and is finished when it returns or its promise settles. */
  readonly run: () => unknown;
  /** Throws unless the first run's result is right. */
  readonly check: () => unknown;
  /** Waits, off the clock, for what a run left going. */
  readonly settle?: () => unknown;
  /** Does what {@link timeRuns} would, for a contender that runs in another thread. */
  readonly time?: (period: number) => Promise<number>;
}

const WARMING_MILLISECONDS = 150;
const TURN_MILLISECONDS = 15;
const TURNS = 15;

/**
 * Checks each contender, warms it up, and then times them in turns, so that a disturbance falls on
 * all alike. Prints and gives the least milliseconds that a run of each took. The first is ours,
 * and a ratio is how many times faster it is than that peer.
 */
export async function compare(title: string, contenders: readonly Contender[]): Promise<number[]> {
  for (const { run, check } of contenders) {
    await run();
    await check();
  }
  for (const contender of contenders) await timeRuns(contender, WARMING_MILLISECONDS);

  const times = contenders.map(() => Infinity);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [position, contender] of contenders.entries()) {
      times[position] = Math.min(times[position]!, await timeRuns(contender, TURN_MILLISECONDS));
    }
  }

  reportTimes(
    title,
    contenders.map(({ name }) => name),
    times,
  );
  return times;
}

/** Prints milliseconds side by side, with each peer's ratio to the first. */
export function reportTimes(
  title: string,
  names: readonly string[],
  times: readonly number[],
): void {
  const cells = names.map((name, position) => {
    const time = `${name} ${times[position]!.toPrecision(3).padStart(7)} ms`;
    return position === 0
      ? time
      : `${time} ${formatRatio(times[position]! / times[0]!).padStart(7)}`;
  });
  report(title, cells.join("   "));
}

/** The least time of a run, among as many as fit in the period, and at least one. */
export async function timeRuns({ run, settle, time }: Contender, period: number): Promise<number> {
  if (time) return time(period);
  let least = Infinity;
  let now = performance.now();
  const end = now + period;
  do {
    const start = performance.now();
    await run();
    now = performance.now();
    least = Math.min(least, now - start);
    await settle?.();
  } while (now < end);
  return least;
}

export function report(title: string, text: string): void {
  console.log(`  ${title.padEnd(36)}${text}`);
}

export function formatRatio(ratio: number): string {
  return `${ratio.toFixed(2)}×`;
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
