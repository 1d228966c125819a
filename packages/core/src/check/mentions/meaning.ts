/** Describes what a name stands for, in the terms that an editor shows. */
import { mathFunctions } from "../../builtins/math.ts";
import { builtinAliases, builtins, isBuiltinName } from "../../builtins/table.ts";
import type * as ir from "../../ir/nodes.ts";
import { typeName, type Type } from "../../ir/types.ts";
import { isBuffer, isGlobal } from "../../ir/walk.ts";
import { textOf, type Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import { knownNumber, type Operand, type Typed } from "../model/operand.ts";
import type { Binding, TypeSymbol } from "../model/scope.ts";
import { namedTypes } from "../types/builtin.ts";

export interface Meaning {
  readonly name: string;
  readonly kind: "variable" | "constant" | "function" | "method" | "field" | "type" | "namespace";
  /** As a declaration would put it: `let sum: f32`. */
  readonly text: string;
  /** The name in its declaration. A built-in has none. */
  readonly declaration?: Span | undefined;
  readonly summary?: string | undefined;
  /** For a function, each overload's parameters and result. */
  readonly signatures?: readonly {
    readonly parameters: readonly string[];
    readonly result: string;
  }[];
  /** Its type, or the type that it is. */
  readonly type?: Type | undefined;
  readonly buffer?: ir.BufferVariable | undefined;
}

export function meaningOfValue(name: string, binding: Binding): Meaning {
  const declaration = binding.span.end > 0 ? binding.span : undefined;
  const known = binding.kind === "deferred" ? binding.result : binding;
  if (typeof known !== "object" || known.kind === "pending") {
    return { name, kind: "variable", text: name, declaration };
  }
  if (known.kind !== "computed") return { ...meaningOfOperand(name, known), declaration };
  const { result: type } = known.instance.definition;
  return { name, kind: "constant", text: `const ${name}: ${typeName(type)}`, type, declaration };
}

function meaningOfOperand(name: string, operand: Operand): Meaning {
  switch (operand.kind) {
    case "plain":
      return { name, kind: "constant", text: `const ${name} = ${operand.value}` };
    case "typed":
      return meaningOfVariable(name, operand);
    case "function":
      return meaningOfFunction(name, operand.target.node, "function");
    case "intrinsic":
      return operand.wraps
        ? meaningOfOperand(name, operand.wraps)
        : meaningOfBuiltin(name, operand.name);
    case "type":
      return meaningOfType(name, operand.symbol);
    case "namespace":
      return { name, kind: "namespace", text: `namespace ${name}` };
    case "list":
      return { name, kind: "constant", text: `const ${name}: array<…, ${operand.items.length}>` };
    case "fields":
      return {
        name,
        kind: "constant",
        text: `const ${name}: { ${[...operand.fields.keys()].join(", ")} }`,
      };
    case "void":
    case "failed":
      return { name, kind: "variable", text: name };
  }
}

function meaningOfVariable(name: string, operand: Typed): Meaning {
  const { expression, fixed } = operand;
  const { type } = expression;
  const shown = typeName(type);
  const variable = expression.kind === "variable" ? expression.variable : undefined;
  if (variable && isBuffer(variable)) {
    const access = variable.access === "read_write" ? ', "read_write"' : "";
    const text = `declare const ${name}: ${variable.space}<${shown}${access}>`;
    return { name, kind: "variable", text, type, buffer: variable };
  }
  if (variable?.space === "handle") {
    return { name, kind: "variable", text: `declare const ${name}: ${shown}`, type };
  }
  if (variable?.space === "workgroup" || variable?.space === "override") {
    const keyword = variable.space === "workgroup" ? "let" : "const";
    return {
      name,
      kind: "variable",
      text: `${keyword} ${name}: ${variable.space}<${shown}>`,
      type,
    };
  }
  const value = knownNumber(operand);
  const isConstant =
    !!fixed ||
    expression.kind === "constant" ||
    (!!variable && isGlobal(variable) && variable.space !== "private");
  const text = `${isConstant ? "const" : "let"} ${name}: ${shown}${value === undefined ? "" : ` = ${value}`}`;
  return { name, kind: isConstant ? "constant" : "variable", text, type };
}

export function meaningOfFunction(
  name: string,
  node: syntax.FunctionLike,
  kind: "function" | "method",
): Meaning {
  const parameters = node.parameters.map(({ span }) => textOf(span).replaceAll(/\s+/g, " "));
  const result = node.result ? textOf(node.result.span) : "";
  const generics = node.typeParameters.map(({ span }) => textOf(span)).join(", ");
  const head = `${kind === "function" ? "function " : ""}${name}${generics && `<${generics}>`}`;
  return {
    name,
    kind,
    text: `${head}(${parameters.join(", ")})${result && `: ${result}`}`,
    signatures: [{ parameters, result }],
  };
}

function meaningOfBuiltin(name: string, called: string): Meaning {
  const listed = called.startsWith("Math.")
    ? mathFunctions[name]?.builtin
    : (builtinAliases[called] ?? called);
  if (!listed || !isBuiltinName(listed)) {
    return { name, kind: "function", text: `function ${called}(…)` };
  }
  const { summary, parameterNames, signatures } = builtins[listed];
  return {
    name,
    kind: "function",
    text: `function ${called}(${parameterNames.join(", ")})`,
    summary,
    signatures: signatures.map(({ parameters, result, roles = parameterNames }) => ({
      parameters: parameters.map((type, position) => `${roles[position]}: ${typeName(type)}`),
      result: typeName(result),
    })),
  };
}

export function meaningOfType(name: string, symbol: TypeSymbol): Meaning {
  switch (symbol.kind) {
    case "builtin": {
      const type = namedTypes.get(name);
      return {
        name,
        kind: "type",
        text: `type ${name}${type && typeName(type) !== name ? ` = ${typeName(type)}` : ""}`,
      };
    }
    case "enum":
      return { name, kind: "type", text: `enum ${name}`, declaration: symbol.node.name.span };
    case "declared": {
      const { node, instances } = symbol;
      const known = instances.get("");
      const type = known === "resolving" ? undefined : known;
      const definition = node.kind === "alias" ? ` = ${textOf(node.type.span)}` : "";
      const text = `${node.kind === "alias" ? "type" : node.kind} ${name}${definition}`;
      const members = node.kind === "class" ? node.members : [];
      const constructor = members.find(
        (member) => member.kind === "method" && member.role === "constructor",
      );
      const made = constructor?.kind === "method" && meaningOfFunction(name, constructor, "method");
      return { ...made, name, kind: "type", text, type, declaration: node.name.span };
    }
    case "parameter":
    case "broken":
      return { name, kind: "type", text: `type ${name}`, declaration: symbol.declaration };
  }
}
