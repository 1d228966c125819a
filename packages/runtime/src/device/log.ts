/** Turns the records of `console.log` back into lines. Only a kernel that logs loads this. */
import { LOG, type Log } from "@lanewise/format";
import { planOf, type Plan } from "../values/plan.ts";
import { viewsOf, type Views } from "../values/shape.ts";
import { unpack } from "../values/unpack.ts";

/** A function that prints the words of a log's binding, leading each line with its place. */
export function logPrinter(log: Log, print: (line: string) => void): (words: Uint32Array) => void {
  return (words) => {
    for (const line of linesOf(log, words)) print(line);
  };
}

function linesOf({ sites }: Log, words: Uint32Array): string[] {
  const lines: string[] = [];
  let at: number = LOG.records;
  while (words[at]) {
    const { fileName, line, parts } = sites[words[at++]! - 1]!;
    const texts = parts.map((part) =>
      typeof part === "string"
        ? part
        : format(viewsOf(words.subarray(at, (at += part.bytes / 4))), 0, planOf(part)),
    );
    lines.push(`${fileName}:${line}: ${texts.join("")}`);
  }
  const dropped = words[LOG.dropped]!;
  if (dropped > 0) {
    lines.push(
      `console.log overflowed its buffer: ${dropped} more of this dispatch's lines were dropped.`,
    );
  }
  return lines;
}

/** A value as a literal. Vectors and matrices are flat lists, as on the host. */
function format(views: Views, at: number, plan: Plan): string {
  const { layout, parts, stride } = plan;
  switch (layout.kind) {
    case "scalar":
    case "vector":
    case "matrix": {
      const numbers = [unpack(views, at, plan, 0) as number].flat();
      const texts = numbers.map(plan.scalar === "f32" ? formatFloat : String);
      return layout.kind === "scalar" ? texts[0]! : list(texts);
    }
    case "array":
      return list(
        Array.from({ length: layout.length! }, (_, index) =>
          format(views, at + index * stride, parts[0]!),
        ),
      );
    case "struct": {
      const texts = parts.map((field) => format(views, at + field.offset, field));
      if (layout.tuple) return list(texts);
      return `{ ${texts.map((text, index) => `${parts[index]!.key}: ${text}`).join(", ")} }`;
    }
  }
}

function list(texts: readonly string[]): string {
  return `[${texts.join(", ")}]`;
}

/** The fewest digits that give the same `f32` back, so that 0.1 does not read 0.10000000149011612. */
function formatFloat(value: number): string {
  if (Object.is(value, -0)) return "-0";
  for (let digits = 1; digits <= 9 && !Number.isSafeInteger(value); digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(value);
}
