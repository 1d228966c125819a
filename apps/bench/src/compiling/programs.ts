/**
 * One kernel of many small functions, as each library's user writes it. Every function has a loop,
 * a branch, vector arithmetic and built-ins, and constants of its own.
 */

function each(count: number, line: (position: number) => string): string {
  return Array.from({ length: count }, (_, position) => line(position)).join("\n");
}

export function shadeSource(functions: number): string {
  const declaration = (n: number) => `function shape${n}(p: vec3, t: f32): f32 {
  const q = p * ${n + 1}.5 + vec3(t, 1, 2);
  let sum = dot(q, p);
  for (let i: i32 = 0; i < 4; i++) {
    sum += sin(sum + f32(i)) * 0.25;
  }
  if (sum > ${n}.25) sum = length(q) - t;
  return clamp(sum, -1, 1);
}`;
  return `declare const xs: storage<array<f32>, "read_write">;
${each(functions, declaration)}
@compute([64])
export function main(@builtin("global_invocation_id") gid: vec3u) {
  let x = xs[gid.x];
${each(functions, (n) => `  x = shape${n}(vec3(x), x);`)}
  xs[gid.x] = x;
}`;
}

// Each of these is a module whose default export does all the work afresh, and gives WGSL.

export function lanewiseModule(functions: number, targets?: readonly string[]): string {
  return `import { compile } from "@lanewise/compiler";
const source = ${JSON.stringify(shadeSource(functions))};
export default () => compile(source, ${JSON.stringify({ targets })}).entries.main.wgsl;`;
}

/** With a layout, a TSL function is emitted once as a WGSL function, and not inlined. */
export function threeModule(functions: number): string {
  const declaration = (n: number) => `const shape${n} = Fn(([p, t]) => {
  const q = p.mul(${n + 1}.5).add(vec3(t, 1, 2));
  const sum = dot(q, p).toVar();
  Loop(4, ({ i }) => {
    sum.addAssign(sin(sum.add(float(i))).mul(0.25));
  });
  If(sum.greaterThan(${n}.25), () => {
    sum.assign(length(q).sub(t));
  });
  return clamp(sum, -1, 1);
}).setLayout({
  name: "shape${n}",
  type: "float",
  inputs: [{ name: "p", type: "vec3" }, { name: "t", type: "float" }],
});`;
  return `import { clamp, dot, float, Fn, If, instancedArray, instanceIndex, length, Loop, sin, vec3 } from "three/tsl";
import { WebGPURenderer } from "three/webgpu";
// Building WGSL needs a renderer, but no device.
const renderer = new WebGPURenderer({ canvas: { width: 1, height: 1 } });
renderer.hasFeature = () => false;
export default () => {
${each(functions, declaration)}
  const xs = instancedArray(64, "float");
  const kernel = Fn(() => {
    const x = xs.element(instanceIndex).toVar();
${each(functions, (n) => `    x.assign(shape${n}(vec3(x), x));`)}
    xs.element(instanceIndex).assign(x);
  })().compute(64);
  const builder = renderer.backend.createNodeBuilder(null, renderer);
  builder.compute = kernel;
  return builder.build().computeShader;
};`;
}

/** TypeGPU's build plugin parses these bodies beforehand, off the clock. */
export function typeGpuModule(functions: number): string {
  const declaration = (n: number) => `const shape${n} = tgpu.fn([d.vec3f, d.f32], d.f32)((p, t) => {
  "use gpu";
  const q = p.mul(${n + 1}.5).add(d.vec3f(t, 1, 2));
  let sum = std.dot(q, p);
  for (let i = 0; i < 4; i++) {
    sum += std.sin(sum + d.f32(i)) * 0.25;
  }
  if (sum > ${n}.25) sum = std.length(q) - t;
  return std.clamp(sum, -1, 1);
});`;
  return `import tgpu, { d, std } from "typegpu";
export default () => {
${each(functions, declaration)}
  const layout = tgpu.bindGroupLayout({ xs: { storage: d.arrayOf(d.f32), access: "mutable" } });
  const shell = tgpu.computeFn({ in: { gid: d.builtin.globalInvocationId }, workgroupSize: [64] });
  const main = shell((input) => {
    "use gpu";
    let x = layout.$.xs[input.gid.x];
${each(functions, (n) => `    x = shape${n}(d.vec3f(x), x);`)}
    layout.$.xs[input.gid.x] = x;
  });
  return tgpu.resolve([main]);
};`;
}
