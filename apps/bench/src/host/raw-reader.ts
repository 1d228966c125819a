/** A function that reads a buffer's floats with plain WebGPU, through one staging buffer. */
export function rawReader(device: GPUDevice, source: GPUBuffer): () => Promise<Float32Array> {
  const { size } = source;
  const staging = device.createBuffer({
    size,
    usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
  });
  return async () => {
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(source, 0, staging, 0, size);
    device.queue.submit([encoder.finish()]);
    await staging.mapAsync(GPUMapMode.READ);
    const floats = new Float32Array(staging.getMappedRange()).slice();
    staging.unmap();
    return floats;
  };
}
