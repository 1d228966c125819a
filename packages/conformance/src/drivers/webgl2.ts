/** Node has no WebGL2, so this device stands for one in a page of Chromium. */
import type { Entry, GlslCode } from "@lanewise/format";
import type { Device, DeviceOptions, Kernel, KernelOptions } from "@lanewise/runtime";
import { openPage } from "./browser.ts";

/** Playwright drops a key called `__proto__`, so objects travel as their entries. */
function wrap(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(wrap);
  if (Object.prototype.toString.call(value) !== "[object Object]") return value;
  return { entries: wrap(Object.entries(value as object)) };
}

function unwrap(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unwrap);
  if (Object.prototype.toString.call(value) !== "[object Object]") return value;
  return Object.fromEntries(unwrap((value as { entries: unknown }).entries) as [string, unknown][]);
}

const CODE = `
import { createDevice } from "@lanewise/runtime";

const lines = [];
const log = (line) => lines.push(line);
const device = await createDevice({ backend: "webgl2", threads: 1, log });
const kernels = [];

${wrap}
${unwrap}

const requests = {
  compile: async (entry, options) => kernels.push(await device.kernel(JSON.parse(entry), options)) - 1,
  run: (kernel, bindings, size) => kernels[kernel].run(bindings, size),
};

export async function answer(request, parameters) {
  try {
    const value = await requests[request](...${unwrap.name}(parameters));
    return { value: ${wrap.name}(value), lines: lines.splice(0) };
  } catch ({ name, code, message }) {
    return { error: { name, code, message }, lines: lines.splice(0) };
  }
}`;

interface Answer {
  readonly value: unknown;
  readonly error?: object;
  readonly lines: readonly string[];
}

/**
 * It has `kernel(entry).run` and `destroy`, and nothing more. A kernel inside the gather-only tier
 * must run on WebGL2 itself, and any other falls back to the CPU, whatever the options say.
 */
export async function openWebGl2InPage({ log }: Pick<DeviceOptions, "log">): Promise<Device> {
  const page = await openPage({ code: CODE, resolveDir: import.meta.dirname, webgpu: false });

  async function ask<Value>(name: string, ...parameters: unknown[]): Promise<Value> {
    const { value, error, lines } = await page.call<Answer>("answer", name, wrap(parameters));
    lines.forEach((line) => log?.(line));
    if (error) throw Object.assign(new Error(), error);
    return unwrap(value) as Value;
  }

  async function kernel(entry: Entry, { overrides }: KernelOptions = {}) {
    const { glsl, wasm } = entry.code;
    const fallback = "fallbackReason" in (glsl as GlslCode) ? "cpu" : "error";
    const id = await ask("compile", JSON.stringify({ ...entry, code: { glsl, wasm } }), {
      overrides,
      fallback,
    });
    return { run: (bindings, size) => ask("run", id, bindings, size) } as Kernel;
  }

  return { backend: "webgl2", kernel, destroy: page.close } as unknown as Device;
}
