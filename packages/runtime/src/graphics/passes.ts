/** One pipeline's side of its targets: whether it can draw to them, and how each draw starts. */
import type { Store } from "../device/texture-store.ts";
import { checkKeys, refuseOption } from "../device/settings.ts";
import type { Texture } from "../device/texture.ts";
import { fail } from "../error.ts";
import type { Canvas, Draw, Framebuffer, PipelineRequest, Renderer, View } from "./backend.ts";
import { channelType } from "./link.ts";
import type { Targets } from "./targets.ts";

/** Red, green, blue and alpha, which is 1 if it is left out. */
type Color = readonly number[];

export interface TargetOptions {
  /** A texture or a canvas, or one for each of the fragment's outputs by rising location. */
  readonly target?: Texture | Canvas | readonly (Texture | Canvas)[];
  /** The depths to test and write. Without it, a pipeline that has `depth` keeps them per target. */
  readonly depth?: Texture;
  /**
   * Fills the targets with a colour (`true` is all zeros) and the depths with the farthest, before
   * drawing. An object clears only what it names.
   */
  readonly clear?: boolean | Color | { readonly color?: Color; readonly depth?: number };
}

export interface Pass extends Pick<Draw, "framebuffer" | "clearColor" | "clearDepth" | "reload"> {
  /** The user's depth texture, which a multisampled one may stand in for. */
  readonly ownDepth: View | undefined;
}

const TRANSPARENT = [0, 0, 0, 0];

/** A companion's version is that of its owner when they last agreed, plus one. New, it has 0. */
const storeOf = (view: View) => view.store as Store;
const isCurrent = (companion: View, owner: View) =>
  storeOf(companion).version === storeOf(owner).version + 1;

export class Passes {
  readonly #targets: Targets;
  readonly #request: PipelineRequest;
  readonly #renderer: Renderer;
  readonly #keepsDepth: boolean;
  readonly #farthest: number;
  readonly #accepted = new Set<string>();

  constructor(targets: Targets, request: PipelineRequest, renderer: Renderer, keepsDepth: boolean) {
    this.#targets = targets;
    this.#request = request;
    this.#renderer = renderer;
    this.#keepsDepth =
      keepsDepth || !!request.fragment?.entry.outputs!.builtins.includes("frag_depth");
    this.#farthest = request.depth.compare.startsWith("greater") ? 0 : 1;
  }

  /** Works out how a draw would start. Nothing has changed until it is passed to `begin`. */
  plan({ target, depth: depthTexture, clear = false }: TargetOptions): Pass {
    const targets = this.#targets;
    const { samples } = this.#request;
    const colors = this.#colorsOf(target);
    const ownDepth = depthTexture === undefined ? undefined : targets.depthOf(depthTexture);
    let depth = ownDepth;
    if (ownDepth && samples > 1) {
      depth = targets.companion(ownDepth, "samples", ownDepth.store.format.name, samples);
    } else if (!ownDepth && !colors[0]) {
      fail("invalid-option", "A draw with no colours needs a depth texture.");
    } else if (!ownDepth && this.#keepsDepth) {
      depth = targets.companion(
        colors[0]!,
        samples > 1 ? "depths" : "depth",
        "depth24plus",
        samples,
      );
    }
    const framebuffer = targets.framebuffer(colors, depth, samples);
    if (!this.#accepted.has(framebuffer.signature)) this.#accept(framebuffer);

    const clearColor = colorOf(clear);
    let clearDepth = depth && depthOf(clear, this.#farthest);
    if (depth && clearDepth === undefined) {
      if (ownDepth) checkDepthsHeld(ownDepth, depth);
      else if (storeOf(depth).version === 0) clearDepth = this.#farthest;
    }
    // The caller may have changed a wrapped texture unseen.
    const isStale = (view: View, owner: View) => !!owner.store.wrapped || !isCurrent(view, owner);
    const reload =
      !clearColor &&
      !!framebuffer.multisampled?.some((view, index) => isStale(view, colors[index]!));
    return { framebuffer, clearColor, clearDepth, reload, ownDepth };
  }

  /** Records that a draw is about to be queued. */
  begin({ framebuffer, ownDepth }: Pass, target: TargetOptions["target"]): void {
    const { colors, multisampled, depth } = framebuffer;
    for (const view of colors) storeOf(view).version++;
    multisampled?.forEach((view, index) => {
      storeOf(view).version = storeOf(colors[index]!).version + 1;
    });
    if (depth) storeOf(depth).version++;
    if (ownDepth) {
      storeOf(ownDepth).unresolved = depth !== ownDepth;
      if (depth !== ownDepth) storeOf(depth!).version = storeOf(ownDepth).version + 1;
    }
    if (Array.isArray(target)) for (const each of target) this.#targets.present(each);
    else this.#targets.present(target);
  }

  #colorsOf(target: TargetOptions["target"]): View[] {
    const given: readonly unknown[] = Array.isArray(target) ? target : target ? [target] : [];
    const { colors } = this.#request;
    if (given.length !== colors.length) {
      const names = colors.map(({ name }) => name).join(", ");
      fail(
        "invalid-option",
        `The pipeline's outputs are [${names}], so it needs ${colors.length} in target, not ${given.length}.`,
      );
    }
    return given.map((each) => this.#targets.colorOf(each));
  }

  #accept(framebuffer: Framebuffer): void {
    const { colors, blend, samples } = this.#request;
    for (const [index, output] of colors.entries()) {
      const { name, scalar, channels, bits } = framebuffer.colors[index]!.store.format;
      const refuse = (why: string) =>
        fail("invalid-option", `The output ${output.name} cannot go to ${name}: ${why}.`);
      const readsAlpha = blend && /src-alpha/.test(blend.color.srcFactor + blend.color.dstFactor);
      const size = readsAlpha ? 4 : channels;
      if (output.scalar !== scalar || output.size < size) {
        refuse(`it is ${channelType(output)}, not ${channelType({ scalar, size })}`);
      }
      if (blend && scalar !== "f32") refuse("integers do not blend");
      if (samples > 1 && (scalar !== "f32" || bits === 32)) refuse("its samples do not resolve");
    }
    this.#renderer.accept?.(framebuffer);
    this.#accepted.add(framebuffer.signature);
  }
}

/** Depths do not pass between one sample and four. */
function checkDepthsHeld(own: View, drawn: View): void {
  if (drawn === own ? storeOf(own).unresolved : !isCurrent(drawn, own)) {
    fail("invalid-option", "The depth texture holds no depths of this many samples. Give clear.");
  }
}

function isColor(clear: unknown): clear is Color {
  return Array.isArray(clear) || ArrayBuffer.isView(clear);
}

function colorOf(clear: NonNullable<TargetOptions["clear"]>): Color | undefined {
  if (typeof clear === "boolean") return clear ? TRANSPARENT : undefined;
  if (!isColor(clear)) checkKeys("clear", clear, ["color", "depth"]);
  const color = isColor(clear) ? clear : clear.color;
  if (color === undefined) return undefined;
  if (!isColor(color) || color.length < 3 || color.length > 4 || !color.every(Number.isFinite)) {
    refuseOption("The colour to clear to", "three or four numbers", color);
  }
  return [color[0]!, color[1]!, color[2]!, color[3] ?? 1];
}

function depthOf(clear: NonNullable<TargetOptions["clear"]>, farthest: number): number | undefined {
  if (typeof clear === "boolean" || isColor(clear)) return clear ? farthest : undefined;
  const { depth } = clear;
  if (depth === undefined || (typeof depth === "number" && depth >= 0 && depth <= 1)) return depth;
  refuseOption("clear.depth", "a number from 0 to 1", depth);
}
