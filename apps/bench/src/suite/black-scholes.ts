import { randomFloats, type Workload } from "./workload.ts";

export function normalDistribution(d: number): number {
  const k = 1 / (1 + 0.2316419 * Math.abs(d));
  const series =
    k *
    (0.31938153 + k * (-0.356563782 + k * (1.781477937 + k * (-1.821255978 + k * 1.330274429))));
  const tail = 0.39894228 * Math.exp(-0.5 * d * d) * series;
  return d > 0 ? 1 - tail : tail;
}

type Columns = Record<"spots" | "strikes" | "years" | "calls", Float32Array>;

function plain(rate: number, volatility: number, { spots, strikes, years, calls }: Columns) {
  for (let at = 0; at < calls.length; at++) {
    const spot = spots[at]!;
    const strike = strikes[at]!;
    const time = years[at]!;
    const spread = volatility * Math.sqrt(time);
    const d = (Math.log(spot / strike) + (rate + 0.5 * volatility * volatility) * time) / spread;
    calls[at] =
      spot * normalDistribution(d) -
      strike * Math.exp(-rate * time) * normalDistribution(d - spread);
  }
  return calls;
}

export const blackScholes: Workload = {
  kernel: "black-scholes",
  sizes: [10_001, 500_009],
  prepare(threads) {
    const market = { rate: 0.02, volatility: 0.3 };
    const columns = {
      spots: randomFloats(threads, 5, 30),
      strikes: randomFloats(threads, 1, 100),
      years: randomFloats(threads, 0.25, 10),
      calls: new Float32Array(threads),
    };
    return {
      bindings: { market, ...columns },
      dispatch: { threads },
      output: "calls",
      plain: () => plain(market.rate, market.volatility, columns),
      tolerance: { each: 1e-4 },
    };
  },
};
