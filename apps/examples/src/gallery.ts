/** Runs each example in the canvas that bears its name. `?backend=webgl2` picks a backend. */
import { createDevice, type DeviceOptions } from "@lanewise/runtime";
import type { Example } from "./example.ts";
import { examples } from "./examples.ts";

const backend = new URLSearchParams(location.search).get("backend") ?? "auto";
const device = await createDevice({ backend } as DeviceOptions);
document.querySelector("h1")!.append(` on ${device.backend}`);

for (const [name, start] of Object.entries(examples)) {
  const canvas = document.querySelector<HTMLCanvasElement>(`#${name}`)!;
  animate(canvas, start).catch((error: Error) => canvas.replaceWith(`${name}: ${error.message}`));
}

async function animate(canvas: HTMLCanvasElement, start: Example): Promise<never> {
  const draw = await start(device, canvas);
  let mouse: [number, number] = [0.5, 0.5];
  canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
    mouse = [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
  });
  for (;;) {
    draw({ time: (await new Promise(requestAnimationFrame)) / 1000, mouse });
    await device.finish();
  }
}
