import { createDevice } from "@lanewise/runtime";
import * as THREE from "three/webgpu";
import { place } from "./corners.shade";

const SIZE = 64;

export async function render() {
  const renderer = new THREE.WebGPURenderer();
  await renderer.init();
  const positions = new THREE.StorageBufferAttribute(3, 4);
  const geometry = new THREE.BufferGeometry().setAttribute("position", positions);
  const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color: "red" }));
  mesh.frustumCulled = false;
  const scene = new THREE.Scene().add(mesh);
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);

  // Both libraries use one GPUDevice, and the kernel writes into three's own GPUBuffer.
  renderer.backend.createStorageAttribute(positions);
  const device = await createDevice({ device: renderer.backend.device });
  const kernel = await device.kernel(place);
  const corners = kernel.buffer("corners", renderer.backend.get(positions).buffer);
  kernel.dispatch({ corners }, { threads: 3 });
  await device.finish();

  const target = new THREE.RenderTarget(SIZE, SIZE);
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  const pixels = await renderer.readRenderTargetPixelsAsync(target, 0, 0, SIZE, SIZE);
  const red = (x, y) => pixels[4 * (y * SIZE + x)];
  return { lowerLeft: red(4, SIZE - 4), upperRight: red(SIZE - 4, 4) };
}
