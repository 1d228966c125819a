/**
 * What a draw draws to. A canvas is drawn to through a texture, which is shown on it once for all
 * the draws of a turn, so it keeps its picture on every backend as any other target does.
 */
import type { Queue } from "../device/queue.ts";
import { createStore, destroyStore, viewOf, type Store } from "../device/texture-store.ts";
import { Texture } from "../device/texture.ts";
import { describe, fail } from "../error.ts";
import { tagOf } from "../values/shape.ts";
import type { Canvas, Framebuffer, Graphics, View } from "./backend.ts";
import { firstMip, overlap, viewBehind } from "./handles.ts";

interface Screen {
  readonly present: ReturnType<Graphics["presenter"]>;
  view: View | undefined;
  isDue: boolean;
}

/** The targets of one device. */
export class Targets {
  readonly #queue: Queue;
  readonly #screens = new WeakMap<Canvas, Screen>();
  #last: Framebuffer | undefined;

  constructor(queue: Queue) {
    this.#queue = queue;
  }

  colorOf(target: unknown): View {
    if (target instanceof Texture) return this.#attachment("target", target, false);
    if (isCanvas(target)) return this.#screenView(target);
    fail("invalid-option", `target must be a texture or a canvas, not ${describe(target)}.`);
  }

  depthOf(texture: unknown): View {
    return this.#attachment("depth", texture, true);
  }

  /** An attachment that is kept for a view and has its size: its depths, or its samples. */
  companion(view: View, purpose: string, format: GPUTextureFormat, samples: 1 | 4): View {
    const companions = ((view.store as Store).companions ??= new Map());
    if (!companions.has(view)) companions.set(view, {});
    const { width, height } = view;
    return (companions.get(view)![purpose] ??= viewOf(
      createStore(this.#queue, { width, height, format }, samples),
    ));
  }

  framebuffer(colors: readonly View[], depth: View | undefined, samples: 1 | 4): Framebuffer {
    const last = this.#last;
    const isSame =
      last &&
      last.depth === depth &&
      !last.multisampled === (samples === 1) &&
      last.colors.length === colors.length &&
      last.colors.every((view, index) => view === colors[index]);
    return isSame ? last : (this.#last = this.#assemble(colors, depth, samples));
  }

  /** Shows a canvas's texture on it, once the draws of this turn are queued. */
  present(canvas: unknown): void {
    const screen = this.#screens.get(canvas as Canvas);
    if (!screen || screen.isDue) return;
    screen.isDue = true;
    queueMicrotask(() => {
      const view = screen.view!;
      screen.isDue = false;
      this.#queue.push(() => screen.present(view));
    });
  }

  #assemble(colors: readonly View[], depth: View | undefined, samples: 1 | 4): Framebuffer {
    const views = depth ? [...colors, depth] : colors;
    const { width, height } = views[0]!;
    for (const [index, view] of views.entries()) {
      if (view.width !== width || view.height !== height) {
        fail(
          "invalid-option",
          `A draw's targets and depth must be one size, not ${width} × ${height} and ${view.width} × ${view.height}.`,
        );
      }
      if (views.slice(0, index).some((other) => overlap(view, other))) {
        fail("invalid-option", "One texture is given as two targets.");
      }
    }
    const multisampled =
      samples === 1
        ? undefined
        : colors.map((view) => this.companion(view, "samples", view.store.format.name, samples));
    const signature = views.map(({ store }) => store.format.name).join();
    return { width, height, colors, multisampled, depth, signature };
  }

  #attachment(name: string, texture: unknown, isDepth: boolean): View {
    const view = viewBehind(this.#queue, name, texture, false);
    const { format } = view.store;
    if (isDepth !== (format.order === "depth") || format.encoding === "snorm") {
      fail("invalid-option", `${name} cannot be a texture of ${format.name}.`);
    }
    if (view.dimension !== "2d") {
      fail("invalid-option", `${name} is a ${view.dimension} texture. Give one view({ layer }).`);
    }
    return firstMip(view);
  }

  #screenView(canvas: Canvas): View {
    const { width, height } = canvas;
    let screen = this.#screens.get(canvas);
    if (screen?.view?.width === width && screen.view.height === height) return screen.view;
    if (!width || !height) fail("invalid-option", `The canvas is ${width} × ${height} pixels.`);
    screen ??= { present: this.#queue.graphics!.presenter(canvas), view: undefined, isDue: false };
    this.#screens.set(canvas, screen);
    const view = viewOf(createStore(this.#queue, { width, height }));
    if (screen.view) destroyStore(screen.view.store as Store);
    return (screen.view = view);
  }
}

function isCanvas(target: unknown): target is Canvas {
  const tag = tagOf(target);
  return tag === "HTMLCanvasElement" || tag === "OffscreenCanvas";
}
