import { createDevice } from "@lanewise/runtime";
import { accumulate, Mode, neverBundled, SIZE, type Body } from "./kernels.shade.js";

import { fill, paint, place } from "./picture.shade.js";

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

const image = device.texture({ width: 1, height: 1, format: "rgba8unorm" });
const to = { target: image };
const given = { offset: [0, 0], image, corner: xs, tint: second.buffer("bodies", 1) };
const pipeline = await device.pipeline({ vertex: place, fragment: paint, instanced: ["tint"] });
pipeline.draw(given, to);
(await device.pipeline({ fragment: fill })).draw({}, to);

// @ts-expect-error: a missing vertex input
pipeline.draw({ offset: [0, 0], image, corner: xs }, to);
// @ts-expect-error: the wrong typed array for a vertex input
pipeline.draw({ ...given, corner: new Int32Array(6) }, to);
// @ts-expect-error: a sampler for a texture
pipeline.draw({ ...given, image: device.sampler() }, to);
// @ts-expect-error: an unknown binding
pipeline.draw({ ...given, offsets: [0, 0] }, to);
// @ts-expect-error: an unknown instanced input
await device.pipeline({ vertex: place, fragment: paint, instanced: ["tnit"] });
