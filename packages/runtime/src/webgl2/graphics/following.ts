/** Textures move between WebGL2 and the CPU as buffers do. Draws are always on WebGL2. */
import type { Backend, KernelRequest, Program, Region } from "../../device/backend.ts";
import type {
  Draw,
  Graphics,
  PipelineRequest,
  Renderer,
  TextureStore,
  View,
} from "../../graphics/backend.ts";
import { moveTo, regionOn, type Memory } from "../fallback.ts";
import { mipsOf, wholeOf } from "./views.ts";

export interface FollowingGraphics extends Graphics<Memory> {
  /** Makes a kernel on either side bring its textures there first. */
  follow(side: Backend, program: Program, request: KernelRequest): Promise<Program>;
}

export async function followingGraphics(backend: Backend): Promise<FollowingGraphics> {
  const gpu = await backend.graphics!();
  const sides = new Set([gpu]);
  /** The sides whose copies are up to date. A texture that has never changed is zero on both. */
  const holders = new WeakMap<TextureStore, Set<Graphics>>();

  /** Gives a promise only where something has to be read back. What the CPU holds never has to be. */
  function bring(side: Graphics, views: readonly View[]): Promise<unknown> | undefined {
    const moves: Promise<unknown>[] = [];
    for (const { store } of views) {
      const held = holders.get(store);
      if (!held || held.has(side)) continue;
      const [other] = held;
      held.add(side);
      for (const mip of mipsOf(wholeOf(store))) {
        const bytes = other!.read(mip);
        if (bytes instanceof Uint8Array) void side.write(mip, bytes);
        else moves.push(bytes.then((arrived) => side.write(mip, arrived)));
      }
    }
    return moves.length > 0 ? Promise.all(moves) : undefined;
  }

  function changedOn(side: Graphics, { store }: View): void {
    holders.set(store, new Set([side]));
  }

  /** The side that has the texture, and WebGL2 if both do. */
  function homeOf({ store }: View): Graphics {
    const held = holders.get(store);
    return !held || held.has(gpu) ? gpu : [...held][0]!;
  }

  function toChange(view: View): Graphics {
    const side = homeOf(view);
    changedOn(side, view);
    return side;
  }

  function onGpu(data: Region<Memory> | Uint32Array): Region | Uint32Array {
    if (data instanceof Uint32Array) return data;
    void moveTo(backend, [data]);
    return regionOn(backend, data);
  }

  async function link(request: PipelineRequest): Promise<Renderer<Memory>> {
    const renderer = await gpu.link(request);
    function draw(given: Draw<Memory>) {
      const { framebuffer, handles = [], resources, attributes, indices } = given;
      const { colors, depth } = framebuffer;
      const targets = depth ? [...colors, depth] : colors;
      void bring(gpu, [...targets, ...handles.filter((handle) => "store" in handle)]);
      for (const target of targets) changedOn(gpu, target);
      return renderer.draw({
        ...given,
        resources: resources.map(onGpu),
        attributes: attributes.map((attribute) => ({ ...attribute, data: onGpu(attribute.data) })),
        indices: indices && onGpu(indices),
      });
    }
    return {
      subgroups: renderer.subgroups,
      accept: (framebuffer) => renderer.accept!(framebuffer),
      draw,
    };
  }

  return {
    write: (target, bytes) => toChange(target).write(target, bytes),
    writeImage: (target, image) => toChange(target).writeImage(target, image),
    read: (source) => homeOf(source).read(source),
    release: (store) => sides.forEach((side) => side.release(store)),
    presenter: gpu.presenter,
    checkSampled: gpu.checkSampled!,
    link,
    async follow(owner, program, { entry }) {
      const side = await owner.graphics!();
      sides.add(side);
      return {
        subgroups: program.subgroups,
        dispatch(job) {
          const moving = bring(
            side,
            job.handles!.filter((handle) => "store" in handle),
          );
          entry.handles!.forEach((binding, index) => {
            if (binding.kind === "texture" && binding.access !== "read") {
              changedOn(side, job.handles![index] as View);
            }
          });
          if (!moving) return program.dispatch(job);
          // Host words are only lent.
          const resources = job.resources.map((it) =>
            it instanceof Uint32Array ? it.slice() : it,
          );
          return moving.then(() => program.dispatch({ ...job, resources }));
        },
      };
    },
  };
}
