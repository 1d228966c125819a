import { createDevice } from "@lanewise/runtime";
import { accumulate, Mode, neverBundled, SIZE, type Body } from "./kernels.shade.js";

const device = await createDevice();
const size = { threads: SIZE };
const xs = new Float32Array(SIZE);
const params = { scale: Mode.Move };

const first = await device.kernel(accumulate);
const { ys } = await first.run({ params, xs, ys: SIZE, bodies: "ignored" }, size);
ys satisfies Float32Array;
first.dispatch({ params, xs: [1, 2], ys: device.buffer(xs) }, size);
(await first.buffer("ys", 4).read()) satisfies Float32Array;

const body: Body = { mass: 1, at: [0, 0, 0] };
const second = await device.kernel(neverBundled, { overrides: { STEP: 2 } });
const { bodies, moved } = await second.run({ bodies: [body] }, size);
bodies satisfies Body[];
moved satisfies number;

// @ts-expect-error: a missing binding
first.dispatch({ params, xs }, size);
// @ts-expect-error: an unknown binding
first.dispatch({ params, xs, ys, zs: xs }, size);
// @ts-expect-error: a misspelt field
first.dispatch({ params: { scael: 1 }, xs, ys }, size);
// @ts-expect-error: the wrong typed array
first.dispatch({ params, xs: new Uint32Array(1), ys }, size);
// @ts-expect-error: a buffer of the wrong scalar
first.dispatch({ params, xs: device.buffer(new Int32Array(1)), ys }, size);
// @ts-expect-error: a buffer of another struct
first.dispatch({ params, xs: second.buffer("bodies", 1), ys }, size);
// @ts-expect-error: a missing field
await second.run({ bodies: [{ mass: 1 }] }, size);
// @ts-expect-error: a read-only binding is not a result
void (await first.run({ params, xs, ys }, size)).xs;
// @ts-expect-error: an unknown override
await device.kernel(neverBundled, { overrides: { STPE: 2 } });
// @ts-expect-error: a binding of another entry
first.buffer("bodies", 1);
