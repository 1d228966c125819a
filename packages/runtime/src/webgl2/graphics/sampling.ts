/** Binds textures and samplers to the uniforms of a shader. */
import type { GlslSampler } from "@lanewise/format";
import type { Handle, SamplerState, TextureStore, View } from "../../graphics/backend.ts";
import type { Context, Gl } from "../context.ts";
import { comparisonOf, constantOf, isRenderable } from "./formats.ts";
import type { Images } from "./images.ts";
import type { Texels } from "./texels.ts";
import { layersOf, mipsOf, wholeOf } from "./views.ts";

/** One uniform of a linked program. `texture` and `sampler` are positions among a step's handles. */
export interface Unit extends Pick<GlslSampler, "texture" | "sampler" | "gathers"> {
  readonly unit: number;
  readonly levels: WebGLUniformLocation | null;
}

/** GL reads nothing at all through a filter that the format does not allow. */
type Filtering = "given" | "nearest" | "gather";

const WRAPS = {
  "clamp-to-edge": "CLAMP_TO_EDGE",
  repeat: "REPEAT",
  "mirror-repeat": "MIRRORED_REPEAT",
} as const;

/** Gives the uniforms of the program in use the units from `first` on. */
export function assignUnits(
  gl: Gl,
  program: WebGLProgram,
  samplers: readonly GlslSampler[],
  first: number,
): Unit[] {
  return samplers.map(({ name, levels, ...reading }, position) => {
    gl.uniform1i(gl.getUniformLocation(program, name), first + position);
    const location = levels ? gl.getUniformLocation(program, levels) : null;
    return { ...reading, unit: first + position, levels: location };
  });
}

export class Sampling {
  readonly #context: Context;
  readonly #images: Images;
  readonly #texels: Texels;
  readonly #samplers = new WeakMap<SamplerState, Partial<Record<Filtering, WebGLSampler>>>();

  constructor(context: Context, images: Images, texels: Texels) {
    this.#context = context;
    this.#images = images;
    this.#texels = texels;
  }

  /** The texture that each unit needs. Making them changes the program, the framebuffer and unit 0. */
  prepare(units: readonly Unit[], handles: readonly Handle[]): TextureStore[] {
    return units.map(({ texture }) => this.#storeOf(handles[texture] as View));
  }

  /** The program must be in use. */
  bind(units: readonly Unit[], stores: readonly TextureStore[], handles: readonly Handle[]): void {
    const { gl } = this.#context;
    units.forEach(({ unit, sampler, gathers, levels }, position) => {
      const store = stores[position]!;
      this.#images.bind(unit, store);
      if (levels) gl.uniform1i(levels, store.mips);
      if (sampler === undefined) return;
      const state = handles[sampler] as SamplerState;
      const canFilter = store.format.order !== "depth" || state.compare;
      gl.bindSampler(
        unit,
        this.#samplerOf(state, gathers ? "gather" : canFilter ? "given" : "nearest"),
      );
    });
  }

  /** A sampler left on a unit would apply to whatever is bound there next. */
  unbind(units: readonly Unit[]): void {
    for (const { unit } of units) this.#context.gl.bindSampler(unit, null);
  }

  #storeOf(view: View): TextureStore {
    const images = this.#images;
    const { store, dimension, mips, layers, width, height } = view;
    const { copies, fresh } = images.of(store);
    if (dimension === store.dimension && mips === store.mips) return store;
    if (!copies.has(view)) copies.set(view, { ...store, dimension, mips, layers, width, height });
    const copy = copies.get(view)!;
    if (fresh.has(view)) return copy;
    const targets = mipsOf(wholeOf(copy)).flatMap(layersOf);
    const canBlit = isRenderable(this.#context.gl, store.format);
    mipsOf(view)
      .flatMap(layersOf)
      .forEach((source, position) => {
        if (canBlit) images.blit(targets[position]!, source);
        else images.write(targets[position]!, this.#texels.readNow(source));
      });
    fresh.add(view);
    return copy;
  }

  #samplerOf(state: SamplerState, filtering: Filtering): WebGLSampler {
    if (!this.#samplers.has(state)) this.#samplers.set(state, {});
    return (this.#samplers.get(state)![filtering] ??= createSampler(
      this.#context,
      state,
      filtering,
    ));
  }
}

function createSampler(context: Context, state: SamplerState, filtering: Filtering): WebGLSampler {
  const { gl } = context;
  const sampler = gl.createSampler();
  context.own(state, disposalOf(gl, sampler));
  const filter = (given: string) => (filtering === "given" ? given : "nearest");
  const set = (name: GLenum, value: number) => gl.samplerParameteri(sampler, name, value);
  set(gl.TEXTURE_WRAP_S, gl[WRAPS[state.addressModeU]]);
  set(gl.TEXTURE_WRAP_T, gl[WRAPS[state.addressModeV]]);
  set(gl.TEXTURE_WRAP_R, gl[WRAPS[state.addressModeW]]);
  set(gl.TEXTURE_MAG_FILTER, constantOf(gl, filter(state.magFilter)));
  set(
    gl.TEXTURE_MIN_FILTER,
    constantOf(gl, `${filter(state.minFilter)}_MIPMAP_${filter(state.mipmapFilter)}`),
  );
  if (state.compare) {
    set(gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    set(gl.TEXTURE_COMPARE_FUNC, comparisonOf(gl, state.compare));
  }
  if (filtering === "gather") return sampler;
  gl.samplerParameterf(sampler, gl.TEXTURE_MIN_LOD, state.lodMinClamp);
  gl.samplerParameterf(sampler, gl.TEXTURE_MAX_LOD, state.lodMaxClamp);
  const anisotropy = state.maxAnisotropy > 1 && gl.getExtension("EXT_texture_filter_anisotropic");
  if (anisotropy) {
    const most = gl.getParameter(anisotropy.MAX_TEXTURE_MAX_ANISOTROPY_EXT) as number;
    set(anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, Math.min(most, state.maxAnisotropy));
  }
  return sampler;
}

function disposalOf(gl: Gl, sampler: WebGLSampler): () => void {
  return () => gl.deleteSampler(sampler);
}
