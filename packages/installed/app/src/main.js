import { createDevice } from "@lanewise/runtime";
import { accumulate, SIZE } from "./kernels.shade";

async function compute(backend) {
  const device = await createDevice({ backend });
  const kernel = await device.kernel(accumulate);
  const ys = kernel.buffer("ys", 3);
  return async function step() {
    kernel.dispatch({ params: { scale: 10 }, xs: [1, 2, 3], ys }, { threads: 3 });
    return [SIZE, ...(await ys.read())];
  };
}

globalThis.compute = compute;
