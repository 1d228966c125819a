/** One kernel that makes many built-in calls, on operands that come from a buffer. */
import { builtins, i32, typeName, type BuiltinName, type Scalar, type Type } from "@lanewise/core";
import type { Signature } from "@lanewise/core";
import { numbersOf, scalarOf, type Expectation, type Trial } from "./expectation.ts";
import { WIDTH } from "./subgroups.ts";

interface Overload extends Signature {
  readonly name: string;
  readonly trials: readonly Trial[];
}

/**
 * Drivers are slow to compile these kernels. So where a function treats each component alike, it is
 * tried on every scalar but on just one vector, and a lane is an `i32` beside just one scalar.
 */
function overloadsOf(name: string, expectation: Expectation): Overload[] {
  const { signatures, componentwise, effect } = builtins[name as BuiltinName];
  const vector = signatures.find(({ result }) => result.kind === "vector" && result.size === 3);
  const isRepeat = ({ parameters, result }: Signature) =>
    result.kind === "vector" || (effect === "subgroup" && parameters[1] === i32 && result !== i32);
  return signatures
    .filter((signature) => !componentwise || signature === vector || !isRepeat(signature))
    .map((signature) => ({ ...signature, name, trials: expectation(signature) }));
}

/** Each scalar of a value of this type, with the way to reach it. */
function scalarsOf(type: Type): { path: string; scalar: Scalar }[] {
  const within = (step: string, part: Type) =>
    scalarsOf(part).map(({ path, scalar }) => ({ path: step + path, scalar }));
  if (type.kind === "struct") {
    return type.fields.flatMap(({ name, type }) => within(`.${name}`, type));
  }
  const steps = (count: number) => Array.from({ length: count }, (_, at) => `[${at}]`);
  const scalar = scalarOf(type);
  if (type.kind === "vector") return steps(type.size).map((path) => ({ path, scalar }));
  if (type.kind !== "matrix") return [{ path: "", scalar }];
  return steps(type.columns).flatMap((column) =>
    steps(type.rows).map((row) => ({ path: column + row, scalar })),
  );
}

const VIEWS = { f32: Float32Array, i32: Int32Array, u32: Uint32Array, bool: Uint32Array };

/** The kernel is inside the gather-only tier: each invocation writes one element, a list of words. */
export function kernelFor(expectations: Record<string, Expectation>) {
  const overloads = Object.entries(expectations).flatMap((entry) => overloadsOf(...entry));
  const threads = Math.max(...overloads.map(({ trials }) => trials.length));
  const operands: number[] = [];
  let resultCount = 0;

  const statements = overloads.map(({ name, parameters, result, trials }) => {
    const passed = parameters.map((type, position) => {
      const loads = scalarsOf(type).map(({ scalar }, component) => {
        const word = `operands[${operands.length} + gid.x]`;
        const values = VIEWS[scalar].from(
          { length: threads },
          (_, number) => numbersOf(trials[number % trials.length]!.operands[position])[component]!,
        );
        operands.push(...new Uint32Array(values.buffer));
        return scalar === "bool" ? `${word} === 1` : `bitcast<${scalar}>(${word})`;
      });
      return `${typeName(type)}(${loads.join(", ")})`;
    });
    const stores = scalarsOf(result).map(({ path, scalar }) => {
      const convert = scalar === "bool" ? "u32" : "bitcast<u32>";
      return `results[gid.x][${resultCount++}] = ${convert}(result${path});`;
    });
    return `{ const result = ${name}(${passed.join(", ")}); ${stores.join(" ")} }`;
  });

  const usesLanes = overloads.some(
    ({ name }) => builtins[name as BuiltinName].effect === "subgroup",
  );
  const source = `
    declare const operands: storage<array<u32>>;
    declare const results: storage<array<array<u32, ${resultCount}>>, "read_write">;
    ${usesLanes ? `@subgroupSize(${WIDTH})` : ""}
    @portable
    @compute
    export function main(@builtin("global_invocation_id") gid: vec3u) {
      ${statements.join("\n")}
    }`;
  return {
    source,
    threads,
    bindings: { operands: Uint32Array.from(operands), results: threads },
    mistakesIn: (results: readonly Uint32Array[]) => mistakesIn(results, overloads),
  };
}

/** The first wrong result of each overload. */
function mistakesIn(results: readonly Uint32Array[], overloads: readonly Overload[]) {
  let next = 0;
  return overloads.flatMap(({ name, parameters, result, trials }) => {
    const columns = scalarsOf(result).map(({ scalar }) => {
      const position = next++;
      return new VIEWS[scalar](Uint32Array.from(results, (words) => words[position]!).buffer);
    });
    const mistakes = trials.flatMap(({ operands, answer, tolerance }, number) => {
      const [answers, tolerances] = [numbersOf(answer), numbersOf(tolerance)];
      const actual = columns.map((column) => column[number]!);
      const isRight = (value: number, at: number) =>
        tolerances[at] === Infinity || Math.abs(value - answers[at]!) <= tolerances[at]!;
      if (actual.every(isRight)) return [];
      const overload = `${name}(${parameters.map(typeName).join(", ")})`;
      return `${overload} of ${JSON.stringify(operands)} is ${actual}, not ${answers}`;
    });
    return mistakes.slice(0, 1);
  });
}
