export interface DeviceOptions {
  /** `"auto"`, the default, takes WebGPU where there is an adapter, and otherwise the CPU. */
  readonly backend?: "auto" | "webgpu" | "cpu";
  /** The `GPU` to ask for an adapter, instead of `navigator.gpu` or the `webgpu` package. */
  readonly gpu?: GPU;
  /** A `GPUDevice` to share. It keeps its features and limits, and `destroy` leaves it usable. */
  readonly device?: GPUDevice;
  /** `"emulated"` keeps kernels off the device's native subgroups. */
  readonly subgroups?: "auto" | "emulated";
  /** How many CPU threads run kernels, 1 meaning only the caller's. By default, one a core. */
  readonly threads?: number;
  /** Where `@lanewise/runtime/worker.js` is served, for a page whose policy forbids blob workers. */
  readonly workerUrl?: string | URL;
  /** Takes each line that a kernel's `console.log` prints. By default the console does. */
  readonly log?: (line: string) => void;
}
