/** The Markdown that describes a name. */
import { layoutOf, typeName, type Meaning, type Span, type Type } from "@lanewise/core";
import type { BufferSpace } from "@lanewise/format";

/** The documentation comment above a declaration, past its keywords and decorators. */
function commentAbove({ file, start }: Span): string | undefined {
  const close = file.text.lastIndexOf("*/", start);
  const open = file.text.lastIndexOf("/*", close);
  const between = file.text.slice(close + 2, start).replaceAll(/@\w+(\([^)]*\))?/g, "");
  if (close < 0 || file.text[open + 2] !== "*" || !/^[\sa-z]*$/.test(between)) return undefined;
  return file.text
    .slice(open + 3, close)
    .replaceAll(/^[ \t]*\*(?: |$)/gm, "")
    .trim();
}

export function summaryOf({ summary, declaration }: Meaning): string | undefined {
  return summary ?? (declaration && commentAbove(declaration));
}

/** A fence longer than any run of backticks in the text. */
export function codeBlock(text: string): string {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `${fence}shade\n${text}\n${fence}`;
}

function layoutTable(type: Type, space: BufferSpace): string {
  const layout = layoutOf(type, space);
  if (layout.kind === "array" && type.kind === "array") {
    const element = type.element.kind === "struct" ? `\n\n${layoutTable(type.element, space)}` : "";
    return `Elements are ${layout.stride} bytes apart.${element}`;
  }
  const size = `${layout.bytes} bytes in ${space === "uniform" ? "a uniform" : "storage"}.`;
  if (layout.kind !== "struct" || type.kind !== "struct") return size;
  const rows = layout.fields.map(
    ({ name, offset, layout: { bytes } }, position) =>
      `| ${offset} | ${bytes} | \`${name}: ${typeName(type.fields[position]!.type)}\` |`,
  );
  return [size, "", "| Offset | Bytes | Field |", "|--:|--:|---|", ...rows].join("\n");
}

export function layoutNote({ kind, type, buffer }: Meaning): string | undefined {
  if (buffer) {
    return `\`@group(${buffer.group}) @binding(${buffer.binding})\`. ${layoutTable(buffer.type, buffer.space)}`;
  }
  return kind === "type" && type?.kind === "struct" ? layoutTable(type, "storage") : undefined;
}
