/** The GL objects behind textures. The caller has the context in use, and unit 0 to spare. */
import type { Framebuffer, ImageSource, TextureStore, View } from "../../graphics/backend.ts";
import type { Context, Gl } from "../context.ts";
import { glFormat, swapRedAndBlue } from "./formats.ts";
import { layersOf, mipsOf, wholeOf } from "./views.ts";

interface Image {
  /** A renderbuffer where there are several samples. */
  readonly handle: WebGLTexture | WebGLRenderbuffer;
  readonly dispose: () => void;
  /** WebGL2 has no views, so a part that a shader reads is copied to a texture of its own. */
  readonly copies: Map<View, TextureStore>;
  /** The parts whose copies are up to date. */
  readonly fresh: Set<View>;
}

const TARGETS = {
  "2d": "TEXTURE_2D",
  "2d-array": "TEXTURE_2D_ARRAY",
  cube: "TEXTURE_CUBE_MAP",
  "3d": "TEXTURE_3D",
} as const;

export class Images {
  readonly #context: Context;
  readonly #images = new WeakMap<TextureStore, Image>();
  /** Its samples are averaged only when the targets are wanted, and not after every draw. */
  #unresolved: Framebuffer | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  of(store: TextureStore): Image {
    return this.#images.get(store) ?? this.#create(store);
  }

  /** Gives the target that it bound. */
  bind(unit: number, store: TextureStore): GLenum {
    const { gl } = this.#context;
    const { handle } = this.of(store);
    const target = gl[TARGETS[store.dimension]];
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(target, handle);
    return target;
  }

  /** Attaches one layer, as the depths or as the colour at `position`. */
  attach(target: GLenum, { store, mip, layer }: View, position = 0): void {
    const { gl } = this.#context;
    const { handle } = this.of(store);
    const point = isDepth(store) ? gl.DEPTH_ATTACHMENT : gl.COLOR_ATTACHMENT0 + position;
    if (store.samples > 1) gl.framebufferRenderbuffer(target, point, gl.RENDERBUFFER, handle);
    else if (isLayered(store)) gl.framebufferTextureLayer(target, point, handle, mip, layer);
    else gl.framebufferTexture2D(target, point, faceOf(gl, store, layer), handle, mip);
  }

  /** Runs `work` with one layer as all that is drawn to, or read from. */
  within(target: GLenum, view: View, work: () => void): void {
    const { gl } = this.#context;
    this.of(view.store);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(target, framebuffer);
    this.attach(target, view);
    work();
    gl.deleteFramebuffer(framebuffer);
  }

  /** Copies one layer to another of its size and format, averaging any samples. */
  blit(target: View, source: View): void {
    const { gl } = this.#context;
    const box = [0, 0, source.width, source.height] as const;
    const aspect = isDepth(source.store) ? gl.DEPTH_BUFFER_BIT : gl.COLOR_BUFFER_BIT;
    this.of(source.store);
    this.within(gl.DRAW_FRAMEBUFFER, target, () =>
      this.within(gl.READ_FRAMEBUFFER, source, () =>
        gl.blitFramebuffer(...box, ...box, aspect, gl.NEAREST),
      ),
    );
  }

  /** Notes a draw, which must have come after `settle`. */
  drawnTo(framebuffer: Framebuffer): void {
    const { colors, depth, multisampled } = framebuffer;
    for (const { store } of depth ? [...colors, depth] : colors) this.of(store).fresh.clear();
    if (multisampled) this.#unresolved = framebuffer;
  }

  /** Brings every texture up to date, unless the next step is one more draw to the same targets. */
  settle(next?: Framebuffer): void {
    const last = this.#unresolved;
    if (!last || last === next) return;
    this.#unresolved = undefined;
    last.colors.forEach((color, position) => this.blit(color, last.multisampled![position]!));
  }

  write(view: View, bytes: Uint8Array): void {
    const { format } = view.store;
    const isUsable = format.array === Uint8Array && format.order !== "bgra";
    const texels = isUsable
      ? bytes
      : new format.array(swapRedAndBlue(bytes.slice(), format).buffer);
    const step = texels.length / view.layers;
    layersOf(view).forEach((layer, at) =>
      this.fill(layer, texels.subarray(at * step, (at + 1) * step)),
    );
  }

  /** Replaces one layer. */
  fill({ store, mip, layer, width, height }: View, given: ArrayBufferView | ImageSource): void {
    const { gl } = this.#context;
    const { layout, type } = glFormat(gl, store.format);
    const target = this.bind(0, store);
    // The overloads for texels and for images differ in that operand alone.
    const source = given as ArrayBufferView;
    this.of(store).fresh.clear();
    if (isLayered(store)) {
      gl.texSubImage3D(target, mip, 0, 0, layer, width, height, 1, layout, type, source);
    } else {
      gl.texSubImage2D(faceOf(gl, store, layer), mip, 0, 0, width, height, layout, type, source);
    }
  }

  release(store: TextureStore): void {
    const image = this.#images.get(store);
    image?.copies.forEach((copy) => this.release(copy));
    image?.dispose();
    this.#images.delete(store);
  }

  #create(store: TextureStore): Image {
    const { gl } = this.#context;
    const { format, mips, width, height, layers, samples } = store;
    const { internal } = glFormat(gl, format);
    const handle = samples > 1 ? gl.createRenderbuffer() : gl.createTexture();
    const dispose = this.#context.own(store, disposalOf(gl, handle, samples));
    const image: Image = { handle, dispose, copies: new Map(), fresh: new Set() };
    this.#images.set(store, image);
    if (samples > 1) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, handle);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, internal, width, height);
    } else {
      const target = this.bind(0, store);
      if (isLayered(store)) gl.texStorage3D(target, mips, internal, width, height, layers);
      else gl.texStorage2D(target, mips, internal, width, height);
      gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST_MIPMAP_NEAREST);
      gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    }
    // WebGL's depths start at 1, and WebGPU's at 0.
    for (const layer of isDepth(store) ? mipsOf(wholeOf(store)).flatMap(layersOf) : []) {
      this.within(gl.DRAW_FRAMEBUFFER, layer, () => gl.clearBufferfv(gl.DEPTH, 0, [0]));
    }
    return image;
  }
}

function disposalOf(gl: Gl, handle: Image["handle"], samples: number): () => void {
  return () => (samples > 1 ? gl.deleteRenderbuffer(handle) : gl.deleteTexture(handle));
}

function isDepth({ format }: TextureStore): boolean {
  return format.order === "depth";
}

function isLayered({ dimension }: TextureStore): boolean {
  return dimension === "2d-array" || dimension === "3d";
}

function faceOf(gl: Gl, { dimension }: TextureStore, layer: number): GLenum {
  return dimension === "cube" ? gl.TEXTURE_CUBE_MAP_POSITIVE_X + layer : gl.TEXTURE_2D;
}
