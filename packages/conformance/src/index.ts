export * from "./drivers/browser.ts";
export * from "./drivers/dawn.ts";
export * from "./drivers/locate.ts";
export * from "./drivers/tint.ts";
