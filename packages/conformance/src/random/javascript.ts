/** Runs a program of the JavaScript subset as JavaScript: the one oracle with no Lanewise in it. */
import { sourceOf } from "./piece.ts";
import type { RandomProgram } from "./generate/program.ts";

type Invoke = (bindings: object, ids: readonly unknown[]) => void;

export async function runAsJavaScript(program: RandomProgram): Promise<Record<string, unknown>> {
  const [[threads], [workgroupSize]] = [program.threads, program.workgroupSize];
  // The top level runs again for each invocation, which so has variables of its own.
  const module = `
    const i32 = (x) => Math.trunc(Number(x));
    const f32 = Number;
    const bool = Boolean;
    export default function ({ ${Object.keys(program.bindings).join(", ")} }, ids) {
      ${sourceOf(program.code, "javascript")}
      main(...ids);
    }`;
  const url = `data:text/javascript,${encodeURIComponent(module)}`;
  const { default: invoke }: { default: Invoke } = await import(url);

  const bindings = structuredClone(program.bindings);
  for (let x = 0; x < threads; x++) {
    invoke(bindings, [{ x }, x % workgroupSize, { x: Math.floor(x / workgroupSize) }]);
  }
  return bindings;
}
