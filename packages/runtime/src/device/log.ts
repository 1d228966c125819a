/** Turns the records of `console.log` back into lines. Only a kernel that logs loads this. */
import { LOG, type Layout, type Log } from "@lanewise/format";
import { componentsOf, viewsOf } from "../values/shape.ts";
import { unpackerOf } from "../values/unpack.ts";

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
      typeof part === "string" ? part : format(part, words.subarray(at, (at += part.bytes / 4))),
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
function format(layout: Layout, words: Uint32Array): string {
  const part = (inner: Layout, offset: number) => format(inner, words.subarray(offset / 4));
  switch (layout.kind) {
    case "scalar": {
      const value = unpackerOf(layout)(viewsOf(words), 0, 0);
      return layout.scalar === "f32" ? formatFloat(value as number) : String(value);
    }
    case "vector":
    case "matrix": {
      const { scalar, offsets } = componentsOf(layout)!;
      return list(offsets.map((offset) => part({ kind: "scalar", bytes: 4, scalar }, 4 * offset)));
    }
    case "array":
      return list(
        Array.from({ length: layout.length! }, (_, index) =>
          part(layout.element, index * layout.stride),
        ),
      );
    case "struct": {
      const fields = layout.fields.map((field) => part(field.layout, field.offset));
      if (layout.tuple) return list(fields);
      return `{ ${fields.map((text, index) => `${layout.fields[index]!.name}: ${text}`).join(", ")} }`;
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
