import type { Device } from "@lanewise/runtime";

/** What the page knows at the start of a frame. */
export interface Moment {
  /** In seconds. */
  readonly time: number;
  /** From [0, 0] at the canvas's top left to [1, 1] at its bottom right. */
  readonly mouse: readonly [number, number];
}

/** Sets a scene up, and gives the function that draws one frame of it. */
export type Example = (device: Device, canvas: HTMLCanvasElement) => Promise<(now: Moment) => void>;
