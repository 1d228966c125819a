export * from "./effects.ts";
export * from "./equality.ts";
export * from "./uniformity/check.ts";
export * from "./ranges/prove.ts";
export * from "./uniformity/agreement.ts";
export * from "./subgroups.ts";
export * from "./workgroups.ts";
export * from "./portable/tier.ts";
