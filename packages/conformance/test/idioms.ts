/**
 * Small pieces of everyday TypeScript. `say` records a number; `xs` is [1, 2, 3, 4] as `f32`, `ns`
 * is [0, 1, 2, 3] as `u32`, and `cells` is four writable structs `{ at: vec2, hits: u32 }`.
 */
export type Idiom = readonly [
  title: string,
  says: readonly number[],
  statements: string,
  declarations?: string,
];

// prettier-ignore
export const idioms: readonly Idiom[] = [
  ["Rule 2.4: T[] takes its length from its value", [6, 10, 3],
    "const a: f32[] = [1, 2, 3]; say(sum(a)); say(sum(xs)); say(sum([1, 2]));",
    "function sum(v: number[]) { let s = 0; for (let i = 0; i < v.length; i++) s += v[i]; return s; }"],
  ["Rule 2.4: tuples hold several types", [2, 3], "const [a, n] = pair(); say(a); say(n);",
    "function pair(): [f32, u32] { return [xs[1], ns[3]]; }"],
  ["Rule 2.4: new Array(n).fill makes a fresh array", [7, 2, 1],
    "const a = new Array<f32>(3).fill(2); a[0] = 7; say(a[0]); say(a[ns[2]]); const c = new Array(4).fill(0); c[ns[1]] += ns[1]; say(c[1]);"],
  ["Rule 2.4: an array of any type comes from Array(n)", [2, 1, 0, 3],
    `const a = new Array(2).fill(vec3(xs[1])); say(a[ns[1]].z); const b = Array(2).fill(true); say(b[ns[1]]);
     const c: vec2[] = new Array(2); say(c[ns[1]].y); const d = new Array(2).fill({ n: ns[3] }); say(d[ns[1]].n);`],
  ["Rule 5.8: fill takes a range, which may count from the end", [1, 5, 7, 6, 0, 8, 8, 0],
    `const a = [1.0, 2, 3, 4]; a.fill(5, 1); a.fill(7, -2, -1); a.fill(6, ns[3], 99); a.fill(9, 2, 1); a.forEach(say);
     let from = -3; new Array(4).fill(8, from, ns[3]).forEach(say);`],
  ["Rule 2.5: structs are structural", [3, 1], "const w = { x: xs[0], y: xs[1], z: 9 }; say(f(w)); say(f(g()));",
    "interface P { x: f32; y: f32 } const f = (p: P) => p.x + p.y; function g() { return { y: 0, x: 1 }; }"],
  ["Rule 2.5: an interface extends another", [3], "const b: B = { a: 1, b: 2 }; say(b.a + f32(b.b));",
    "interface A { a: f32 } interface B extends A { b: u32 }"],
  ["Rule 2.7: enums count on, and a switch over all of one needs no default", [10, 30, 6],
    "say(area(ns[0] as Shape)); say(area(Shape.Torus)); say(Shape.Torus);",
    "enum Shape { Ball, Box = 5, Torus } function area(s: Shape): f32 { switch (s) { case Shape.Ball: return 10; case Shape.Box: return 20; case Shape.Torus: return 30; } }"],
  ["Rule 3.1: local functions are hoisted, and a declaration shadows a built-in", [4, 5],
    "say(twice(xs[1])); function twice(x: f32) { return 2 * x; } const step = 5; say(step);"],
  ["Rule 3.6: a constant list adapts at each use", [0.5, 3, 2],
    "say(W[ns[1]] / 4); say(W[ns[1]] + ns[1]); say(xs[W[ns[0]]]);", "const W = [1, 2, 1];"],
  ["Rule 3.6: constants are computed by calls and loops", [128, 9, 5],
    "let a: array<f32, N>; say(a.length); say(SQUARES[ns[3]]); say(BALLS[ns[1]].size);",
    `function roundUp(n: u32) { let p: u32 = 1; while (p < n) p *= 2; return p; } const N = roundUp(100);
     const SQUARES = [0.0, 0, 0, 0].map((_, i) => i * i); class Ball { constructor(public size: f32) {} } const BALLS = [new Ball(4), new Ball(5)];`],
  ["Rule 3.6: a constant may depend on overrides and on lengths", [7, 4, 8],
    "say(B); say(COUNT); say(SIZE.w * SIZE.h);",
    "const A: override<f32> = 3; const B = A * 2 + 1; const COUNT = cells.length; const SIZE = { w: 4, h: 2 };"],
  ["Rule 3.9: nested patterns, rests and spreads", [1, 4, 3, 2, 9, 5],
    `const { a: [p, , ...q], ...o } = { a: [xs[0], xs[1], xs[2], xs[3]], b: xs[2] }; say(p); say(q[1]); say(o.b);
     const r = { ...cells[0], hits: 2 }; say(r.hits); r.hits = 9; say(r.hits); say(vec4(...[xs[0], xs[1]], 5, 6).z);`],
  ["Rule 3.9: destructuring assignment reads before it writes", [3, 1, 2, 2, 1],
    "const a = [xs[0], xs[1], xs[2]]; [a[0], a[1], a[2]] = [a[2], a[0], a[1]]; a.forEach(say); let x = 0, y = 0; ({ x: y, y: x } = vec2(1, 2)); say(x); say(y);"],
  ["Rule 4.2: demand flows through closures, generics, built-ins and ?:", [2, 4, 3, 1],
    `let n = 0; xs.forEach((x) => { if (x > 2) n++; }); cells[0].hits = n; say(cells[0].hits);
     let i = 9; say(xs[min(i, 3)]); let j = 1; say(xs[twice(j)]); cells[1].hits = xs[0] > 0 ? 1 : 0; say(cells[1].hits);`,
    "function twice<T>(x: T): T { return x + x; }"],
  ["Rule 4.2: a number with no integer use is f32", [0.5, 1.5], "let a = 1; say(a / 2); let s = 0; for (let i = 0; i < 3; i++) s += i / 2; say(s);"],
  ["Rule 4.2: a conversion keeps every bit of a chosen literal", [1], "say(u32(xs[0] > 0 ? 16777217 : 0) & 1);"],
  ["Rule 4.3: a bound may fall outside the loop that tests it, or where it is signed", [6, -1],
    `let steps = 0; for (let last = xs.length - 2; last < 9; last--) for (let i = 0; i <= last; i++) steps++; say(steps);
     let lo = 0, hi = i32(xs.length) - 1; while (lo <= hi) { const mid = (lo + hi) >> 1; if (xs[mid] < 0) lo = mid + 1; else hi = mid - 1; } say(hi);`],
  ["Rule 4.5: masks and multipliers suit both integer types", [4, 61, 1],
    "say((ns[3] + 4) & ~3); let h = i32(ns[1]); h = Math.imul(h ^ (h >>> 16), 0x85ebca6b); h >>>= 26; say(h + 28); say((1 << ns[3] * 10 + 1) >>> 31);"],
  ["Rule 4.9: whole powers are exact", [8, 9, 0.25, 1], "say(xs[1] ** xs[2]); say(ns[3] ** 2); say(xs[1] ** -xs[1]); say(Math.pow(xs[0] - 1, 0));"],
  ["Rule 4.9: rounding an integer quotient is exact", [2, -2, -1, -1, 1, 2, 2],
    `let lo = 0, hi = 4; while (lo < hi) { const mid = Math.floor((lo + hi) / 2); if (xs[mid] < 3) lo = mid + 1; else hi = mid; } say(lo);
     const n = -i32(ns[3]); say(Math.floor(n / 2)); say(Math.ceil(n / 2)); say(Math.trunc(n / 2)); say(Math.floor(n / -2)); say(Math.ceil(n / -2)); say(Math.ceil(ns[3] / 2));`],
  ["Rule 4.9: Math.imul is signed, unless a u32 goes on as one", [-3, 15],
    "say(Math.imul(ns[3], 0xffffffff)); let h = ns[3]; h = Math.imul(h, 0xffffffff); say(h >> 28);"],
  ["Rule 8.1: a default decides its parameter's type", [5, 0.5], "say(f(2)); say(g(1));", "function f(n = ns[0]) { return n + ns[3]; } const g = (x = 4) => x / 2;"],
  ["Rule 4.2: a start that needs all 32 bits makes a hash unsigned", [5], "let h = 0x811c9dc5; h ^= 0; h = Math.imul(h, 0x01000193); say(h >> 24);"],
  ["Rule 5.5: a constant index may be out of range where it cannot run", [0, 3], "say(third([xs[0], xs[1]])); say(third([xs[0], xs[1], xs[2]]));",
    "function third<N>(a: array<f32, N>) { return N > 2 ? a[2] : 0; }"],
  ["Rule 7.1: a loop that never repeats", [1], "say(f());", "function f(): f32 { do { return 1; } while (xs[0] > 0); }"],
  ["Rule 4.2: a late demand for u32 outranks earlier uses as an index", [2, 1],
    "let i = 0, j = 0; say(xs[i + j] + xs[min(i, 2)]); i++; j = xs[0] > 0 ? i : j; const both = [i, j]; cells[0].hits = both[1]; say(cells[0].hits);"],
  ["Rule 4.3: an inferred counter's difference keeps its sign as a float", [-1, 2, 0, 1, 1, 0, 2, -1],
    "for (let i = 0; i < xs.length; i++) { say(f32(i - 1)); say(f32(2 - i)); }"],
  ["Rule 5.1: a place is found before its value is computed", [5, 2, 0, 1],
    "let i = 0; const a = [0, 0, 0]; a[i++] = a[i++] + 5; say(a[0]); say(i); let v = vec2u(0, 1); const vs = [v, v]; vs[vs[0].x].xy = vec2u(1, 0); say(vs[0].y); say(vs[1].y);"],
  ["Rule 5.1: arguments and fields are read in order", [1, 2, 2, 3],
    "let x = xs[0]; const o = { b: x, a: ++x }; say(o.b); say(o.a); const v = vec2(x, x += 1); say(v.x); say(v.y);"],
  ["Rule 5.4: logical assignment skips its right side", [0, 1], "let calls = 0; let b = xs[0] < 0; b &&= ++calls > 0; say(calls); b ||= ++calls > 0; say(calls);"],
  ["Rule 5.8: array methods chain, and stop early", [14, 1, 0, 2, 4],
    `const a = [xs[0], xs[1], xs[2]]; say(a.map((x) => x * x).reduce((s, x) => s + x)); let seen = 0;
     say(f32(a.some((x) => (seen++, x > 1)))); say(f32(a.every((x, i) => x === xs[i + 1]))); say(seen); say([-4.0, 1].map(Math.abs)[0]);`],
  ["Rule 6.1: assignment takes a snapshot", [1, 1], "const a = { v: xs[0] }; const b = a; a.v = 5; say(b.v); let c = cells[0]; c.hits++; cells[1] = c; say(cells[1].hits - cells[0].hits);"],
  ["Rule 6.1: a spread or a constructor makes a copy that is free to change", [1, 0, 1],
    "const a = [xs[0], xs[1]]; const b = [...a].fill(0); say(a[0]); say(b[0]); const v = vec2(xs[0]); const w = vec2(v); w.x = 5; say(v.x);"],
  ["Rule 6.2: an object may change what it was handed, where nothing else would see it", [0, 1, 0, 1, 2, 0],
    `const a = new Sampler(new Rng()); say(a.draw()); say(a.draw()); const rng = new Rng(); const b = new Sampler(rng); say(b.draw()); say(b.draw());
     const kept = new Rng(); const c = new Sampler(kept); c.skip(); c.skip(); say(c.skipped); c.rng = new Rng(); c.draw(); say(kept.n);`,
    `class Rng { n = 0.0; next() { return this.n++; } }
     class Sampler { skipped = 0.0; constructor(public rng: Rng) {} draw() { return this.rng.next(); } skip() { this.skipped++; } }`],
  ["Rule 6.2: what a function builds from its own locals is fresh throughout", [2, 1],
    "const made = make(); made.inner.n = 2; say(made.inner.n); const start = { n: 0.0 }; const held = hold(start); xs.some(() => ++held.inner.n > 0); say(held.inner.n);",
    `function make() { const inner = { n: 1.0 }; const outer = { inner }; outer.inner = outer.inner; return outer; }
     function hold(inner: { n: f32 }) { return { inner }; }`],
  ["Rule 6.3: @inout reaches elements, components and buffers", [2, 1, 7, 3, 1],
    `const a = [xs[0], xs[1]]; swap(a[ns[0]], a[ns[1]]); say(a[0]); say(a[1]); let v = vec2(3, 7); swap(v.x, v.y); say(v.x);
     swap(v.y, cells[2].at.x); say(cells[2].at.x); swap(a[ns[1]], a[ns[2] - 1]); say(a[1]);`,
    "function swap<T>(@inout a: T, @inout b: T) { const t = a; a = b; b = t; }"],
  ["Rule 6.3: an @inout argument is the variable itself", [11, 11],
    "bump(total); say(total); let n = 1.0; apply(n, () => { n += 9; }); say(n);",
    "let total = 1.0; function bump(@inout x: f32) { total += 9; x++; } function apply(@inout x: f32, f: () => void) { f(); x++; }"],
  ["Rule 7.2: a labelled block", [1, 3], "found: { say(1); if (xs[0] > 0) break found; say(2); } say(3);"],
  ["Rule 7.3: default in the middle, and cases that are computed", [9, 2, 1, 3],
    `switch (ns[3]) { case 0: say(0); default: say(9); case 1: say(2); break; case 2: say(8); }
     let tried = 0; switch (true) { case ++tried > 0: say(tried); case ++tried > 0: say(3); }`],
  ["Rule 7.3: continue inside a switch", [0, 2], "for (const n of ns) { switch (n & 1) { case 1: continue; } say(n); }"],
  ["Rule 8.1: default parameters see earlier ones", [3, 6], "say(f(xs[0])); say(f(xs[0], 5));", "function f(a: f32, b = a * 2) { return a + b; }"],
  ["Rule 8.3: generics over numbers, and a result that a callback decides", [3, 6, 2],
    "say(size([xs[0], xs[0], xs[0]])); say(total<2>()); say(apply(xs[1], (x) => u32(x)));",
    `function size<T, N extends number>(a: array<T, N>) { return N; } function total<N>() { return 3 * N; }
     function apply<T, U>(x: T, f: (x: T) => U): U { return f(x); }`],
  ["Rule 8.4: closures nest, and see later writes", [6, 5],
    "let n = 0; times(2, (i) => times(3, () => n++)); say(n); let k = 1.0; const get = () => k; k = 5; say(get());",
    "type Step = (i: i32) => void; function times(n: i32, f: Step) { for (let i = 0; i < n; i++) f(i); }"],
  ["Rule 8.5: a generic class with private state", [3, 2, 1],
    "const s = new Stack<u32, 4>(); s.push(ns[2]); s.push(ns[3]); say(s.pop()); say(s.top); say(s.size);",
    `class Stack<T, N extends number> { #items: array<T, N>; private count: u32 = 0;
       push(x: T) { if (this.count < N) this.#items[this.count++] = x; } pop() { return this.#items[--this.count]; }
       get top() { return this.#items[this.count - 1]; } get size() { return this.count; } }`],
  ["Rule 8.5: methods that return this chain on the original", [8, 8, 3],
    "const a = new Sum(xs[0]); say(a.add(1).add(6).total); say(a.total); say(new Sum(1).add(2).total);",
    "class Sum { constructor(public total: f32) {} add(x: f32): this { this.total += x; return this; } }"],
  ["Rule 8.5: setters and statics", [8, 5, 2, 7],
    "const c = Circle.unit(); c.diameter = 8; say(c.diameter); c.diameter += 2; say(c.radius); Circle.unit(); say(Circle.made); say(Circle.SIDES);",
    `class Circle { static readonly SIDES = 7; static made = 0; radius = 1.0; static unit() { this.made++; return new Circle(); }
       get diameter() { return this.radius * 2; } set diameter(d: f32) { this.radius = d / 2; } }`],
  ["Rule 8.5: a method changes an element of a buffer in place", [2, 0], "cells[ns[1]].hit(); cells[1].hit(); cells[ns[3] + 9].hit(); say(cells[1].hits); say(cells[3].hits);"],
  ["Rule 8.5: a parameter typed by an interface of methods takes any class that has them", [4, 6],
    "say(twice(new A())); say(twice(new B()));",
    `interface Sized { size(): f32 } class A implements Sized { a = 2.0; size() { return this.a; } }
     class B implements Sized { b = vec2(3); size() { return this.b.y; } } function twice(s: Sized) { return 2 * s.size(); }`],
];
