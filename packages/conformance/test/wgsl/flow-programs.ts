/** Random kernels that are little but control flow, with a chosen kind of call scattered through it. */
import fc from "fast-check";

/** Draws a whole number below `count`. Shrinking leads to 0, so the simplest choice comes first. */
export type Draw = (count: number) => number;

export interface FlowOptions {
  /** Decorators and declarations to put before the entry point. */
  readonly header: string;
  /** A statement that makes the call under test. It may use and assign `value`. */
  readonly call: (draw: Draw, value: string) => string;
  /** One in this many operands differs between invocations. */
  readonly varyingOdds: number;
}

interface Scope {
  readonly depth: number;
  readonly counters: readonly string[];
  readonly jumps: readonly string[];
  readonly mayCall: boolean;
}

const VARIABLES = ["a", "b", "c"];

/** The kernel takes `params: { n: u32 }` and writes a `u32` for each invocation to `out`. */
export function flowPrograms(options: FlowOptions): fc.Arbitrary<string> {
  const choices = fc.array(fc.nat(719), { minLength: 40, maxLength: 260, size: "max" });
  return choices.map((tape) => {
    let position = 0;
    return writeProgram((count) => (tape[position++] ?? 0) % count, options);
  });
}

function writeProgram(draw: Draw, { header, call, varyingOdds }: FlowOptions): string {
  const pick = <Item>(items: readonly Item[]) => items[draw(items.length)]!;
  let names = 0;

  function operand({ counters }: Scope): string {
    if (draw(varyingOdds) === varyingOdds - 1) return pick(["id", "(id >> 1)", "(id * 7 >> 2)"]);
    return pick(["params.n", ...counters, ...VARIABLES]);
  }

  function condition(scope: Scope): string {
    const test = `(${operand(scope)} + ${draw(3)}) % ${2 + draw(3)} ${pick(["===", "!=="])} 0`;
    return draw(6) === 5 ? `${test} ${pick(["&&", "||"])} ${condition(scope)}` : test;
  }

  function block(scope: Scope, inner: Partial<Scope> = {}): string {
    const nested = { ...scope, ...inner, depth: scope.depth + 1 };
    const statements = Array.from({ length: 1 + draw(3) }, () => statement(nested));
    return `{\n${statements.join("\n")}\n}`;
  }

  function loop(scope: Scope): string {
    const [label, counter] = [`loop${names}`, `i${names++}`];
    const jumps = [...scope.jumps, `break ${label}`, `continue ${label}`];
    const goesOn = `${counter} < ${draw(3) === 0 ? 3 : `${operand(scope)} % 4`}`;
    const form = draw(4);
    const body = block(scope, { jumps, counters: [...scope.counters, counter] });
    if (form < 3) return `${label}: for (let ${counter}: u32 = 0; ${goesOn}; ${counter}++) ${body}`;
    return `let ${counter}: u32 = 0;\n${label}: do ${body} while (++${goesOn});`;
  }

  function statement(scope: Scope): string {
    const variable = pick(VARIABLES);
    switch (draw(scope.depth < 4 ? 13 : 6)) {
      case 0:
        return `${variable} = ${variable} * 3 + ${operand(scope)};`;
      case 1:
        return `${variable} = ${operand(scope)} + 1;`;
      case 2:
      case 3:
        return call(draw, variable);
      case 4:
        return `if (${condition(scope)}) ${pick(scope.jumps.toReversed())};`;
      case 5:
        return scope.mayCall
          ? `${variable} += helper(${operand(scope)}, ${pick(VARIABLES)}, ${operand(scope)});`
          : `${variable}++;`;
      case 6:
        return `if (${condition(scope)}) ${block(scope)}`;
      case 7:
        return `if (${condition(scope)}) ${block(scope)} else ${block(scope)}`;
      case 8: {
        const label = `block${names++}`;
        return `${label}: ${block(scope, { jumps: [...scope.jumps, `break ${label}`] })}`;
      }
      case 9: {
        const arm = () =>
          `${block(scope, { jumps: [...scope.jumps, "break"] })}${pick([" break;", ""])}`;
        return `switch (${operand(scope)} % 4) {\ncase 0: ${arm()}\ncase 1: case 2: ${arm()}\ndefault: ${arm()}\n}`;
      }
      default:
        return loop(scope);
    }
  }

  const start = { depth: 0, counters: [] };
  const main = block({ ...start, jumps: ["{ out[id] = a + b + c; return; }"], mayCall: true });
  const helper = block({ ...start, depth: 1, jumps: ["return a + c"], mayCall: false });
  return `
declare const params: uniform<{ n: u32 }>;
declare const out: storage<array<u32>, "read_write">;

function helper(id: u32, @inout b: u32, start: u32): u32 {
  let a = start, c: u32 = 2;
  ${helper}
  return a ^ c;
}

${header}
export function main(@builtin("global_invocation_id") gid: vec3u) {
  const id = gid.x;
  let a: u32 = 1, b: u32 = 2, c = params.n;
  ${main}
  ${call(draw, "a")}
  out[id] = a * 31 + b * 7 + c;
}`;
}
