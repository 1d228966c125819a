import { blackScholes } from "./black-scholes.ts";
import { blur } from "./blur.ts";
import { histogram } from "./histogram.ts";
import { mandelbrot } from "./mandelbrot.ts";
import { matrixProduct, tiledMatrixProduct } from "./matrix-product.ts";
import { nBody } from "./n-body.ts";
import { rayMarcher } from "./ray-marcher.ts";
import { saxpy } from "./saxpy.ts";
import { subgroupSum } from "./subgroup-sum.ts";
import type { Workload } from "./workload.ts";

export const SUITE: readonly Workload[] = [
  saxpy,
  blur,
  matrixProduct,
  mandelbrot,
  nBody,
  blackScholes,
  rayMarcher,
  tiledMatrixProduct,
  histogram,
  subgroupSum,
];
