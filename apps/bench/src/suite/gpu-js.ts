/** The kernels of the suite that have one number for each thread, which is what gpu.js computes. */
import type { GPU, IKernelFunctionThis } from "gpu.js";
import { normalDistribution } from "./black-scholes.ts";
import type { Task } from "./workload.ts";

type Thread = IKernelFunctionThis;
type Numbers = number[];

/** Makes the kernel, and gives the function that runs it from host arrays to a host array. */
type Port = (gpu: GPU, size: number, bindings: Task["bindings"]) => () => unknown;

function saxpy(this: Thread, scale: number, xs: Numbers, ys: Numbers) {
  return ys[this.thread.x]! + scale * xs[this.thread.x]!;
}

function blur(this: Thread, size: number, source: Numbers) {
  let sum = 0;
  for (let dy = -1; dy <= 1; dy++) {
    const row = Math.min(Math.max(this.thread.y + dy, 0), size - 1) * size;
    for (let dx = -1; dx <= 1; dx++) {
      const weight = (0.5 - 0.25 * Math.abs(dx)) * (0.5 - 0.25 * Math.abs(dy));
      sum += weight * source[row + Math.min(Math.max(this.thread.x + dx, 0), size - 1)]!;
    }
  }
  return sum;
}

function matrixProduct(this: IKernelFunctionThis<{ n: number }>, a: Numbers, b: Numbers) {
  let sum = 0;
  for (let k = 0; k < this.constants.n; k++) {
    sum += a[this.thread.y * this.constants.n + k]! * b[k * this.constants.n + this.thread.x]!;
  }
  return sum;
}

function mandelbrot(this: Thread, size: number, limit: number) {
  const cx = (this.thread.x / size) * 3 - 2.25;
  const cy = (this.thread.y / size) * 3 - 1.5;
  let x = 0;
  let y = 0;
  let count = 0;
  while (count < limit && x * x + y * y <= 4) {
    const next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
    count++;
  }
  return count;
}

function blackScholes(
  this: Thread,
  rate: number,
  volatility: number,
  spots: Numbers,
  strikes: Numbers,
  years: Numbers,
) {
  const spot = spots[this.thread.x]!;
  const strike = strikes[this.thread.x]!;
  const time = years[this.thread.x]!;
  const spread = volatility * Math.sqrt(time);
  const d = (Math.log(spot / strike) + (rate + 0.5 * volatility * volatility) * time) / spread;
  return (
    spot * normalDistribution(d) - strike * Math.exp(-rate * time) * normalDistribution(d - spread)
  );
}

/** Binds a kernel to its arguments. gpu.js types them more narrowly than it takes them. */
function calling(kernel: unknown, ...values: unknown[]): () => unknown {
  return () => (kernel as (...values: unknown[]) => unknown)(...values);
}

export const PORTS: Readonly<Record<string, Port>> = {
  saxpy: (gpu, size, { scale, xs, ys }) =>
    calling(gpu.createKernel(saxpy, { output: [size] }), scale, xs, ys),
  blur: (gpu, size, { source }) =>
    calling(gpu.createKernel(blur, { output: [size, size] }), size, source),
  "matrix-product": (gpu, n, { a, b }) =>
    calling(
      gpu.createKernel(matrixProduct, {
        output: [n, n],
        constants: { n },
        constantTypes: { n: "Integer" },
      }),
      a,
      b,
    ),
  mandelbrot(gpu, size, { view }) {
    const { limit } = view as { limit: number };
    return calling(gpu.createKernel(mandelbrot, { output: [size, size] }), size, limit);
  },
  "black-scholes"(gpu, size, { market, spots, strikes, years }) {
    const { rate, volatility } = market as { rate: number; volatility: number };
    const kernel = gpu.createKernel(blackScholes, {
      output: [size],
      functions: [normalDistribution],
    });
    return calling(kernel, rate, volatility, spots, strikes, years);
  },
};
