import { viewAs } from "../values/shape.ts";
import type { KernelRequest } from "./backend.ts";

/** The value of each override as one word. */
export function overrideBits({
  entry,
  overrides,
}: Pick<KernelRequest, "entry" | "overrides">): Uint32Array {
  return Uint32Array.from(overrides, (value, index) =>
    entry.overrides[index]!.type === "f32" ? viewAs("u32", Float32Array.of(value))[0]! : value,
  );
}
