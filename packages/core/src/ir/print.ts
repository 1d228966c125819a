/**
 * The IR as text, for debugging and snapshots. Symbols that share a name are told apart as `x`,
 * `x#2`. An index is marked `?` while it is checked, `!` when contained, and not once proven.
 */
import type * as ir from "./nodes.ts";
import { elementType, isIndexable, typeName, type Type } from "./types.ts";
import { isZero, type Value } from "./values.ts";
import { isBuffer } from "./walk.ts";

type Namer = (symbol: { readonly name: string }) => string;

export function printProgram({ entry, globals, functions }: ir.Program): string {
  const name = distinctNames();
  const subgroupSize = entry.subgroupSize ? ` subgroupSize ${entry.subgroupSize}` : "";
  const portable = entry.portable ? " portable" : "";
  const shape = entry.stage === "compute" ? ` [${entry.workgroupSize.join(", ")}]` : "";
  return [
    `${entry.stage} ${entry.name}${shape}${subgroupSize}${portable}`,
    ...globals.map((variable) => globalLine(variable, name)),
    ...functions.flatMap((definition) => ["", ...functionLines(definition, name)]),
  ].join("\n");
}

export function printExpression(node: ir.Expression): string {
  return expression(node, distinctNames());
}

function distinctNames(): Namer {
  const names = new Map<object, string>();
  const uses = new Map<string, number>();
  return (symbol) => {
    if (!names.has(symbol)) {
      const use = (uses.get(symbol.name) ?? 0) + 1;
      uses.set(symbol.name, use);
      names.set(symbol, use === 1 ? symbol.name : `${symbol.name}#${use}`);
    }
    return names.get(symbol)!;
  };
}

function globalLine(variable: ir.GlobalVariable, name: Namer): string {
  const declared = `${variable.space} ${name(variable)}: ${typeName(variable.type)}`;
  if (isBuffer(variable)) {
    return `${declared} ${variable.access} @${variable.group}.${variable.binding}`;
  }
  const { type, initial } = variable;
  return initial === undefined ? declared : `${declared} = ${constant(type, initial)}`;
}

function functionLines(definition: ir.FunctionDefinition, name: Namer): string[] {
  const { symbol, result, body } = definition;
  const parameters = definition.parameters.map((parameter) => {
    const mode = parameter.space === "inout" ? "inout " : "";
    const input = parameter.input ? ` = ${parameter.input}` : "";
    return `${mode}${name(parameter)}: ${typeName(parameter.type)}${input}`;
  });
  const returned = result.kind === "void" ? "" : `: ${typeName(result)}`;
  return section(`function ${name(symbol)}(${parameters.join(", ")})${returned}`, body, name);
}

function section(heading: string, block: ir.Block, name: Namer): string[] {
  return [heading, ...indented(block.flatMap((node) => statementLines(node, name)))];
}

function optionalSection(heading: string, block: ir.Block, name: Namer): string[] {
  return block.length > 0 ? section(heading, block, name) : [];
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function statementLines(node: ir.Statement, name: Namer): string[] {
  const text = (part: ir.Expression) => expression(part, name);
  switch (node.kind) {
    case "declare": {
      const { variable, value } = node;
      return [`${variable.space} ${name(variable)}: ${typeName(variable.type)} = ${text(value)}`];
    }
    case "assign":
      return [`${text(node.place)} = ${text(node.value)}`];
    case "evaluate":
      return [text(node.value)];
    case "if":
      return [
        ...section(`if ${text(node.condition)}`, node.whenTrue, name),
        ...optionalSection("else", node.whenFalse, name),
      ];
    case "switch":
      return [
        `switch ${text(node.selector)}`,
        ...indented([
          ...node.cases.flatMap((it) => section(`case ${it.values.join(", ")}`, it.body, name)),
          ...optionalSection("otherwise", node.otherwise, name),
        ]),
      ];
    case "loop":
      return [
        ...section(`loop ${name(node.label)}`, node.body, name),
        ...optionalSection("continuing", node.continuing, name),
      ];
    case "block":
      return section(`block ${name(node.label)}`, node.body, name);
    case "break":
    case "continue":
      return [`${node.kind} ${name(node.label)}`];
    case "return":
      return [node.value ? `return ${text(node.value)}` : "return"];
    case "log": {
      const parts = node.parts.map((it) =>
        typeof it === "string" ? JSON.stringify(it) : text(it),
      );
      return [`log ${parts.join(", ")}`];
    }
  }
}

const BOUNDS_MARK = { checked: "?", contained: "!", proven: "" } as const;

function expression(node: ir.Expression, name: Namer): string {
  const whole = (part: ir.Expression) => expression(part, name);
  const list = (parts: readonly ir.Expression[]) => parts.map(whole).join(", ");
  const inner = (part: ir.Expression) =>
    ["unary", "binary", "conditional"].includes(part.kind) ? `(${whole(part)})` : whole(part);
  switch (node.kind) {
    case "constant":
      return constant(node.type, node.value);
    case "variable":
      return name(node.variable);
    case "field": {
      const { type } = node.base;
      const field = type.kind === "struct" ? type.fields[node.field] : undefined;
      return `${inner(node.base)}.${field?.name ?? node.field}`;
    }
    case "index":
      return `${inner(node.base)}[${whole(node.index)}]${BOUNDS_MARK[node.bounds]}`;
    case "swizzle":
      return `${inner(node.base)}.${node.components.map((at) => "xyzw"[at]).join("")}`;
    case "length":
      return `${inner(node.base)}.length`;
    case "construct":
      return `${typeName(node.type)}(${list(node.operands)})`;
    case "convert":
    case "bitcast":
      return `${node.kind}<${typeName(node.type)}>(${whole(node.operand)})`;
    case "unary":
      return `${node.operator}${inner(node.operand)}`;
    case "binary":
      return `${inner(node.left)} ${node.operator} ${inner(node.right)}`;
    case "conditional":
      return `${inner(node.condition)} ? ${inner(node.whenTrue)} : ${inner(node.whenFalse)}`;
    case "builtin":
      return `@${node.name}(${list(node.operands)})`;
    case "call":
      return `${name(node.callee)}(${list(node.operands)})`;
  }
}

/** It prints ill-typed values too, since those are what the validator complains of. */
function constant(type: Type | undefined, value: Value): string {
  if (typeof value === "boolean") return String(value);
  if (typeof value === "number") {
    const suffix = type?.kind === "scalar" ? type.scalar[0] : "";
    return `${Object.is(value, -0) ? "-0" : value}${suffix}`;
  }
  const partType = (position: number) => {
    if (type?.kind === "struct") return type.fields[position]?.type;
    return type && isIndexable(type) ? elementType(type) : undefined;
  };
  const parts = isZero(value) ? [] : value.map((part, at) => constant(partType(at), part));
  return `${type ? typeName(type) : ""}(${parts.join(", ")})`;
}
