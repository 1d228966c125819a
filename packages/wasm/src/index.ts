export { emitWasm, wasmPasses } from "./emit.ts";
