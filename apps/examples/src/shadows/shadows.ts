/** Draws the scene's depths as the light sees them, then the scene itself, multisampled. */
import { mat4, vec3 } from "wgpu-matrix";
import type { Example } from "../example.ts";
import { floor, torus } from "./meshes.ts";
import { fromCamera, fromLight, shade } from "./shadows.shade.js";

const UP = [0, 1, 0];
const SUN = [3, 6, 2];

const light = {
  view: mat4.multiply(mat4.ortho(-4.5, 4.5, -4.5, 4.5, 1, 12), mat4.lookAt(SUN, [0, 0, 0], UP)),
  direction: vec3.normalize(SUN),
};

export const shadows: Example = async (device, canvas) => {
  const casting = await device.pipeline({ vertex: fromLight, depth: { bias: { slope: 3 } } });
  const shading = await device.pipeline({
    vertex: fromCamera,
    fragment: shade,
    depth: true,
    cull: "back",
    samples: 4,
  });
  const shadowMap = device.texture({ width: 512, height: 512, format: "depth32float" });
  const smooth = { magFilter: "linear", minFilter: "linear" } as const;
  const materials = {
    shadowMap,
    nearer: device.sampler({ ...smooth, compare: "less-equal" }),
    pattern: device.texture({ width: 32, height: 32, data: chequers(32) }),
    tiling: device.sampler({ ...smooth, addressModeU: "repeat", addressModeV: "repeat" }),
  };
  const meshes = { floor: floor(device), torus: torus(device) };

  return ({ time, mouse }) => {
    const eye = [7 * Math.sin(2 * mouse[0] - 1), 2 + 4 * mouse[1], 7 * Math.cos(2 * mouse[0] - 1)];
    const lens = mat4.perspective(0.8, canvas.width / canvas.height, 1, 20);
    const camera = mat4.multiply(lens, mat4.lookAt(eye, [0, 0.8, 0], UP));
    const objects = [
      { ...meshes.floor, model: mat4.identity() },
      { ...meshes.torus, model: mat4.axisRotate(mat4.translation([0, 1.6, 0]), [1, 0, 1], time) },
    ];
    for (const [index, { indices, model, position }] of objects.entries()) {
      casting.draw({ light, model, position }, { depth: shadowMap, indices, clear: index === 0 });
    }
    for (const [index, { indices, ...object }] of objects.entries()) {
      shading.draw(
        { light, camera, ...materials, ...object },
        { target: canvas, indices, clear: index === 0 && [0.1, 0.12, 0.18] },
      );
    }
  };
};

function chequers(side: number): Uint8Array {
  const texels = Array.from({ length: side * side }, (_, index) => {
    const isLight = index % side < side / 2 === index < (side * side) / 2;
    return isLight ? [240, 230, 210, 255] : [60, 150, 170, 255];
  });
  return new Uint8Array(texels.flat());
}
