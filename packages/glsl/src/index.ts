export { emitGlsl, glslPasses } from "./emit.ts";
