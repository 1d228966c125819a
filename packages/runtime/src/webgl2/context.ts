import { ATTACHMENTS } from "@lanewise/format";
import { describe, fail } from "../error.ts";
import type { DeviceOptions } from "../options.ts";
import { tagOf } from "../values/shape.ts";
import { borrow } from "./borrow.ts";

export type Gl = WebGL2RenderingContext;

/** The canvas of a context that is made here only passes pictures on to other canvases. */
const ATTRIBUTES: WebGLContextAttributes = {
  antialias: false,
  depth: false,
  powerPreference: "high-performance",
};

/** Short work is polled for in task after task, and longer work with pauses that cost it little. */
const EAGER_MILLISECONDS = 2;

/** A texture to draw to, or one layer of an array of them. */
export interface Target {
  readonly handle: WebGLTexture;
  readonly layer?: number | undefined;
}

/** A WebGL2 context, with the objects made in it and the state that all its work shares. */
export class Context {
  readonly gl: Gl;
  readonly lost: Promise<unknown>;
  /** Something has been made since the last look for errors, which costs a round trip. */
  mayHaveFailed = false;
  /** The caller has it too, and must find it as they left it. */
  readonly isShared: boolean;
  readonly #framebuffer: WebGLFramebuffer;
  readonly #vertexArray: WebGLVertexArrayObject;
  readonly #disposals = new Set<() => void>();
  readonly #dropped = new FinalizationRegistry<() => void>((dispose) => dispose());
  #announceLoss!: () => void;
  #attached = 0;

  constructor(options: DeviceOptions) {
    const gl = (this.gl = options.gl ?? createContext(options.canvas));
    if (tagOf(gl) !== "WebGL2RenderingContext") {
      fail("invalid-option", `gl must be a WebGL2RenderingContext, not ${describe(gl)}.`);
    }
    if (gl.isContextLost()) fail("unavailable", "The WebGL2 context is lost.");
    this.isShared = !!(options.gl ?? options.canvas);
    this.lost = new Promise((resolve) => {
      this.#announceLoss = () => resolve(new Error("The WebGL2 context is lost."));
    });
    gl.canvas.addEventListener("webglcontextlost", this.#announceLoss);
    this.#framebuffer = gl.createFramebuffer();
    this.#vertexArray = gl.createVertexArray();
    if (!this.isShared) this.bind();
  }

  /** Runs `work`, which binds no texture unit or uniform block from number `slots` on. */
  use<Result>(work: () => Result, slots = 1): Result {
    if (!this.isShared) return work();
    const giveBack = borrow(this.gl, slots);
    try {
      this.bind();
      return work();
    } finally {
      giveBack();
    }
  }

  /** Makes these the textures that are drawn to. The first is the one that is read from. */
  attach(targets: readonly Target[]): void {
    const { gl } = this;
    for (let position = 0; position < ATTACHMENTS; position++) {
      const { handle = null, layer } = targets[position] ?? {};
      const point = gl.COLOR_ATTACHMENT0 + position;
      if (layer !== undefined) {
        gl.framebufferTextureLayer(gl.FRAMEBUFFER, point, handle, 0, layer);
      } else if (handle || position < this.#attached) {
        gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, handle, 0);
      }
    }
    if (targets.length !== this.#attached) {
      gl.drawBuffers(targets.map((_, position) => gl.COLOR_ATTACHMENT0 + position));
    }
    this.#attached = targets.length;
  }

  /**
   * Calls `dispose` once: when the result is called, when `holder` has been collected, or when the
   * device is destroyed. It must not refer to `holder`.
   */
  own(holder: object, dispose: () => void): () => void {
    const once = () => void (this.#disposals.delete(once) && dispose());
    this.#disposals.add(once);
    this.#dropped.register(holder, once);
    return once;
  }

  /** Resolves when `isDone` holds. WebGL changes such answers only between tasks. */
  async until(isDone: () => unknown): Promise<void> {
    const start = performance.now();
    do await nextTask(performance.now() - start > EAGER_MILLISECONDS);
    while (!this.gl.isContextLost() && !isDone());
    if (!this.gl.isContextLost()) return;
    this.#announceLoss();
    throw await this.lost;
  }

  /** Resolves when the device has done all that it was given, without blocking the page. */
  async finish(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)!;
    gl.flush();
    await this.until(() => {
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.SIGNALED) return true;
      // An idle GPU process looks at its fences every few milliseconds, and one with work at once.
      gl.flush();
      return false;
    });
    gl.deleteSync(fence);
    if (!this.mayHaveFailed) return;
    this.mayHaveFailed = false;
    // A call that fails does nothing and says nothing, so its results would be silently wrong.
    const error = gl.getError();
    if (error === gl.NO_ERROR || (this.isShared && error !== gl.OUT_OF_MEMORY)) return;
    if (error === gl.OUT_OF_MEMORY) fail("out-of-memory", "WebGL2 has run out of memory.");
    fail("driver", `WebGL2 reports error 0x${error.toString(16)}.`);
  }

  destroy(): void {
    const { gl } = this;
    gl.canvas.removeEventListener("webglcontextlost", this.#announceLoss);
    for (const dispose of this.#disposals) dispose();
    gl.deleteFramebuffer(this.#framebuffer);
    gl.deleteVertexArray(this.#vertexArray);
    // A page may have only about 16 contexts, and this is the one way to give one back.
    if (!this.isShared) gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** Binds the framebuffer and the vertex array that all work starts with. */
  bind(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.#framebuffer);
    this.gl.bindVertexArray(this.#vertexArray);
  }
}

function createContext(given: DeviceOptions["canvas"]): Gl {
  if (given && !given.getContext) {
    fail("invalid-option", `canvas must be a canvas, not ${describe(given)}.`);
  }
  // Safari had WebGL2 on a page's canvas well before it had it on an OffscreenCanvas.
  const canvas =
    given ??
    globalThis.document?.createElement("canvas") ??
    (globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1));
  const gl = canvas?.getContext("webgl2", given ? undefined : ATTRIBUTES) as Gl | null | undefined;
  return gl ?? fail("unavailable", `There is no WebGL2 ${given ? "on this canvas" : "here"}.`);
}

/** A timer that a timer has set is held back 4 ms, and one that a message has set is not. */
function nextTask(afterPause: boolean): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      if (afterPause) setTimeout(resolve, 1);
      else resolve();
    };
    port2.postMessage(undefined);
  });
}
