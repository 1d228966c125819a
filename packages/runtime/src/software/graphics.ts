/**
 * Textures and full-screen draws, for a backend that has only buffers and kernels. The compiler has
 * made a kernel of each entry, so all that is left is to bind what the format's `software.ts` lists.
 */
import { FRAGMENT_WORKGROUP, PASS_RECORD, SAMPLER_RECORD, TEXTURE_RECORD } from "@lanewise/format";
import type { Binding, Entry } from "@lanewise/format";
import type { Arguments, Grid, KernelRequest, Pending, Program } from "../device/backend.ts";
import { checkReadable } from "../device/texture.ts";
import { fail } from "../error.ts";
import type {
  Draw,
  Framebuffer,
  Graphics,
  PipelineRequest,
  Renderer,
  StageRequest,
  View,
} from "../graphics/backend.ts";
import { pixelsOf, presenterOf } from "./canvas.ts";
import { bindingOf, passRecord } from "./records.ts";
import { Textures, type SoftwareHost } from "./textures.ts";

export interface SoftwareGraphics<Memory> extends Graphics<Memory> {
  read(source: View): Uint8Array;
  /** Compiles a kernel that has textures or samplers. */
  compileKernel(request: KernelRequest): Promise<Program<Memory>>;
}

type Bound<Memory> = Pick<Arguments<Memory>, "resources" | "lengths">;

export function softwareGraphics<Memory>(host: SoftwareHost<Memory>): SoftwareGraphics<Memory> {
  const textures = new Textures(host);
  return {
    write: (target, bytes) => textures.write(target, bytes),
    writeImage(target, image) {
      checkReadable(image);
      return pixelsOf(image).then((pixels) => textures.write(target, pixels));
    },
    read: (source) => textures.read(source),
    release: (store) => textures.release(store),
    presenter: (canvas) => presenterOf(canvas, (source) => textures.read(source)),
    link: (request) => link(host, textures, request),
    async compileKernel(request) {
      const bindings = [...request.bindings, ...handleBindings(request.entry)];
      const program = await host.compile({ ...request, bindings });
      return {
        subgroups: program.subgroups,
        dispatch(job) {
          const added = job.handles!.flatMap((handle) => textures.resourcesOf(handle));
          return program.dispatch({ ...job, ...extended(job, added) });
        },
      };
    },
  };
}

function textureBindings(): Binding[] {
  return [bindingOf(TEXTURE_RECORD), bindingOf()];
}

function handleBindings({ handles = [] }: Entry): Binding[] {
  return handles.flatMap(({ kind }) =>
    kind === "texture" ? textureBindings() : bindingOf(SAMPLER_RECORD),
  );
}

function extended<Memory>(own: Bound<Memory>, added: Bound<Memory>["resources"]): Bound<Memory> {
  const lengths = added.map((resource) => ("memory" in resource ? resource.bytes / 4 : 0));
  return { resources: [...own.resources, ...added], lengths: [...own.lengths, ...lengths] };
}

async function link<Memory>(
  host: SoftwareHost<Memory>,
  textures: Textures<Memory>,
  request: PipelineRequest,
): Promise<Renderer<Memory>> {
  const fragment = fullScreenFragment(host.name, request);
  const attachments = Array.from({ length: 1 + request.colors.length }, textureBindings).flat();
  const bindings = [
    ...fragment.bindings,
    ...handleBindings(fragment.entry),
    bindingOf(PASS_RECORD),
    ...attachments,
  ];
  const program = await host.compile({ ...fragment, bindings, mayFallBack: false });

  /** With no vertex entry, the pipeline's bindings and handles are the fragment's own. */
  function run(draw: Draw<Memory>): Pending {
    const { depth, colors } = draw.framebuffer;
    const added = [
      ...(draw.handles ?? []).flatMap((handle) => textures.resourcesOf(handle)),
      passRecord(request, draw),
      // A pass with no depths never touches that binding, so any texture will do.
      ...[depth ?? colors[0]!, ...colors].flatMap((view) => textures.resourcesOf(view)),
    ];
    return program.dispatch({ ...extended(draw, added), ...gridOf(draw.framebuffer) });
  }

  return {
    subgroups: program.subgroups,
    draw(draw) {
      if (!request.blend || !draw.clearColor || draw.count === 0) return run(draw);
      // Blending reads the clear colour as the target rounds it, so that is written first.
      const resources = draw.resources.map((each) => ("memory" in each ? each : each.slice()));
      const blend = () => run({ ...draw, resources, clearColor: undefined, clearDepth: undefined });
      const clearing = run({ ...draw, count: 0 });
      return clearing ? clearing.then(blend) : blend();
    },
  };
}

function fullScreenFragment(
  backend: string,
  { vertex, fragment, samples }: PipelineRequest,
): StageRequest {
  if (vertex) {
    fail(
      "unavailable",
      `The ${backend} backend draws only full-screen passes, so it cannot run the @vertex entry ${vertex.entry.name}. Use WebGPU or WebGL2, or leave vertex out.`,
    );
  }
  const { name, inputs, outputs } = fragment!.entry;
  const perSample = [...inputs!.builtins, ...outputs!.builtins].find((each) =>
    each.startsWith("sample_"),
  );
  if (samples > 1 && perSample) {
    fail(
      "unavailable",
      `${name} uses ${perSample}, and the ${backend} backend keeps one sample a pixel. Give samples: 1.`,
    );
  }
  return fragment!;
}

function gridOf({ width, height }: Framebuffer): Grid {
  const lanes = 4 * Math.ceil(width / 2);
  const rows = Math.ceil(height / 2);
  return {
    threads: [lanes, rows, 1],
    workgroups: [Math.ceil(lanes / FRAGMENT_WORKGROUP), rows, 1],
  };
}
