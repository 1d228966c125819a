import { build, entryFunction, u32, voidType, type ir, type Step } from "@lanewise/core";
import { ATTACHMENTS, BAND_ROWS, TEXELS_PER_ROW } from "@lanewise/format";
import type { Attachment } from "../print/symbols.ts";
import { compute, repeat } from "./counting.ts";
import { texelType, type Plan, type Window } from "./plan.ts";
import { advance, load, startOf, store } from "./words.ts";

/** Adds the shader's entry point, which fills the windows, calls the kernel and gives the planes. */
export function addMain(program: ir.Program, plan: Plan): ir.Program {
  const { span } = program.entry;
  const body: ir.Statement[] = [];
  const step: Step = (statement) => void body.push(statement);
  const input = "local_invocation_index";
  const pixel: ir.LocalVariable = { space: "parameter", name: "pixel", type: u32, span, input };
  const fragment: ir.LocalVariable = { space: "let", name: "fragment", type: u32, span };

  const number = plan.hasLoops ? inTiles(build.read(pixel)) : build.read(pixel);
  step(build.declare(fragment, compute(plan.dispatch.field("first_fragment"), "+", number)));
  step(build.assign(build.read(plan.first), firstInvocation(build.read(fragment), plan)));
  for (const window of plan.windows) fill(window, build.read(fragment), plan, step);
  step({ kind: "evaluate", span, value: build.call(entryFunction(program), [], span) });
  const attachments = givePlanes(plan, step);

  const main = { symbol: { name: "main" }, parameters: [pixel], result: voidType, body, span };
  return {
    ...program,
    globals: [...program.globals, ...attachments],
    functions: [...program.functions, main],
  };
}

function firstInvocation(fragment: ir.Expression, { invocations, run }: Plan): ir.Expression {
  if (run === invocations) return compute(fragment, "*", invocations);
  const fragments = Math.ceil(run / invocations);
  const start = compute(compute(fragment, "/", fragments), "*", run);
  return compute(start, "+", compute(compute(fragment, "%", fragments), "*", invocations));
}

/** A window starts with the old words, so that whatever no invocation writes is kept bit for bit. */
function fill(window: Window, fragment: ir.Expression, plan: Plan, step: Step): void {
  const { variable, isAligned, texels, stride } = window;
  const column = startOf(plan.textures.get(window.buffer)!, window.offset);
  const source = isAligned
    ? advance(column, fragment, 4 * texels)
    : advance(column, build.read(plan.first), stride);
  const [type, words] = isAligned ? [texelType, 4] : [u32, 1];
  repeat((plan.invocations * stride) / words, variable.span, step, (position, inner) => {
    const value = load(advance(source, position, words), type, variable.span, inner);
    store(advance(startOf(variable), position, words), value, inner);
  });
}

/** The order of the format's `GlslKernel.isTiled`. */
function inTiles(pixel: ir.Expression): ir.Expression {
  const x = compute(pixel, "%", TEXELS_PER_ROW);
  const y = compute(pixel, "/", TEXELS_PER_ROW);
  return [
    compute(compute(y, "/", BAND_ROWS), "*", BAND_ROWS * TEXELS_PER_ROW),
    compute(compute(x, "/", 2), "*", 2 * BAND_ROWS),
    compute(compute(y, "%", BAND_ROWS), "*", 2),
    compute(x, "%", 2),
  ].reduce((sum, term) => compute(sum, "+", term));
}

/** Where there are more planes than attachments, the dispatch block says which to give. */
function givePlanes({ windows, dispatch }: Plan, step: Step): Attachment[] {
  const { span } = dispatch.variable;
  const planes = windows.flatMap(({ output, variable, texels }) => {
    const whole = build.read(variable);
    if (!output) return [];
    return texels === 1
      ? [whole]
      : Array.from({ length: texels }, (_, at) => build.part(whole, at));
  });
  const attachments = planes.slice(0, ATTACHMENTS).map((_, location): Attachment => ({
    space: "private",
    name: `plane_${location}`,
    type: texelType,
    span,
    location,
  }));
  const passes = Array.from({ length: Math.ceil(planes.length / ATTACHMENTS) }, (_, pass) => ({
    values: [pass],
    body: planes
      .slice(pass * ATTACHMENTS, (pass + 1) * ATTACHMENTS)
      .map((plane, location) => build.assign(build.read(attachments[location]!), plane)),
  }));
  const [first, ...cases] = passes;
  const otherwise = first?.body ?? [];
  if (cases.length === 0) otherwise.forEach(step);
  else step({ kind: "switch", span, selector: dispatch.field("pass"), cases, otherwise });
  return attachments;
}
