import { randomFloats, type Task, type Workload } from "./workload.ts";

function plain(n: number, a: Float32Array, b: Float32Array, product: Float32Array): Float32Array {
  for (let row = 0; row < n; row++) {
    const start = row * n;
    for (let column = 0; column < n; column++) {
      let sum = 0;
      for (let k = 0, at = column; k < n; k++, at += n) sum += a[start + k]! * b[at]!;
      product[start + column] = sum;
    }
  }
  return product;
}

function prepare(n: number): Task {
  const [a, b, product] = [randomFloats(n * n), randomFloats(n * n, 0, 2), new Float32Array(n * n)];
  return {
    bindings: { n, a, b, product },
    dispatch: { threads: [n, n, 1] },
    output: "product",
    plain: () => plain(n, a, b, product),
    tolerance: { each: 1e-5 },
  };
}

export const matrixProduct: Workload = { kernel: "matrix-product", sizes: [60, 300], prepare };

const TILE = 16;

export const tiledMatrixProduct: Workload = {
  kernel: "tiled-matrix-product",
  sizes: matrixProduct.sizes,
  prepare: (n) => ({
    ...prepare(n),
    dispatch: { workgroups: [Math.ceil(n / TILE), Math.ceil(n / TILE), 1] },
  }),
};
