export interface DeviceOptions {
  /** `"auto"`, the default, takes WebGPU where there is an adapter, else WebGL2, else the CPU. */
  readonly backend?: "auto" | "webgpu" | "webgl2" | "cpu";
  /** The `GPU` to ask for an adapter, instead of `navigator.gpu` or the `webgpu` package. */
  readonly gpu?: GPU;
  /** A `GPUDevice` to share. It keeps its features and limits, and `destroy` leaves it usable. */
  readonly device?: GPUDevice;
  /** A WebGL2 context to share. Its state is put back after each use, and it outlives `destroy`. */
  readonly gl?: WebGL2RenderingContext;
  /** The canvas whose WebGL2 context to share, if WebGL2 is the backend. */
  readonly canvas?: HTMLCanvasElement | OffscreenCanvas;
  /** `"emulated"` keeps kernels off the device's native subgroups. */
  readonly subgroups?: "auto" | "emulated";
  /** How many CPU threads run kernels, 1 meaning only the caller's. By default, one a core. */
  readonly threads?: number;
  /** Where `@lanewise/runtime/worker.js` is served, for a page whose policy forbids blob workers. */
  readonly workerUrl?: string | URL;
  /** Takes each line that a kernel's `console.log` prints. By default the console does. */
  readonly log?: (line: string) => void;
}
