export * from "./drivers/browser.ts";
export * from "./drivers/dawn.ts";
export * from "./drivers/locate.ts";
export * from "./drivers/tint.ts";
export * from "./samples/backends.ts";
export * from "./samples/compare.ts";
export * from "./samples/find.ts";
export * from "./samples/parse.ts";
export type * from "./samples/sample.ts";
