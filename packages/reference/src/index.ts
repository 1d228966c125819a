export { createReferenceDevice, type ReferenceDevice, type ReferenceOptions } from "./device.ts";
export type { Finding, FindingKind } from "./findings.ts";
