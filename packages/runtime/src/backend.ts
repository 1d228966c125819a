/** For packages that bring a backend of their own: implement `Backend`, and wrap it in a `Device`. */
export * from "./device/backend.ts";
export { Device } from "./device/device.ts";
export { checkFormat, overrideValues } from "./device/kernel.ts";
export type { Limits } from "./device/limits.ts";
export { logPrinter } from "./device/log.ts";
export { memoryLimits } from "./device/memory-limits.ts";
export { subgroupLowering } from "./device/subgroups.ts";
export { texelFormat, type TexelFormat } from "./device/texel-formats.ts";
export { fail, LanewiseError } from "./error.ts";
export type * from "./graphics/backend.ts";
export { softwareGraphics, type SoftwareGraphics } from "./software/graphics.ts";
export { Codec } from "./values/codec.ts";
export type { HostValue } from "./values/shape.ts";
