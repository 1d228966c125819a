/** Checks the invariants that nodes.ts states. Tests run it after every pass; `compile` does not. */
import { completes } from "./flow.ts";
import type * as ir from "./nodes.ts";
import { BUILTIN_INPUTS } from "./stages.ts";
import { bool, containsType, i32, typeName, u32, type Type } from "./types.ts";
import {
  validateNode,
  validateResult,
  validateTarget,
  validateValue,
  type ExpressionScope,
} from "./validate-expression.ts";
import { isValueOf, isValueType } from "./validate-types.ts";
import { isBuffer, visitExpressions } from "./walk.ts";

interface Scope extends ExpressionScope {
  /** Grows and shrinks as blocks are entered and left. */
  readonly variables: Set<ir.Variable>;
  /** What a jump can reach from here. */
  readonly targets: ReadonlyMap<ir.Label, "loop" | "block">;
  /** What a `return` gives, or `undefined` in a `continuing`, where there may be none. */
  readonly result: Type | undefined;
}

/** Every broken invariant of the program, as a sentence. A sound program gives none. */
export function validate(program: ir.Program): string[] {
  const faults = [...globalFaults(program.globals), ...entryFaults(program)];
  const variables = new Set<ir.Variable>(program.globals);
  const callable = new Map<ir.FunctionSymbol, ir.FunctionDefinition>();
  for (const definition of program.functions) {
    const { symbol, result } = definition;
    const report = (fault: string) => faults.push(`in ${symbol.name}: ${fault}`);
    validateFunction(definition, { variables, callable, targets: new Map(), result, report });
    if (callable.has(symbol)) report("the function is defined twice");
    callable.set(symbol, definition);
  }
  return [...faults, ...uncalledFunctions(program).map(({ name }) => `${name} is never called`)];
}

function* globalFaults(globals: readonly ir.GlobalVariable[]): Generator<string> {
  if (new Set(globals).size < globals.length) yield "a global is listed twice";
  const slots = new Set<string>();
  for (const variable of globals) {
    const { name, space, type } = variable;
    if (!fitsSpace(type, space)) yield `${name}: ${space} cannot hold ${typeName(type)}`;
    if (isBuffer(variable)) {
      const slot = `group ${variable.group}, binding ${variable.binding}`;
      if (slots.has(slot)) yield `${name}: ${slot} is taken`;
      slots.add(slot);
      if (space === "uniform" && variable.access !== "read") yield `${name}: a uniform is writable`;
    } else if (variable.initial !== undefined && !isValueOf(type, variable.initial)) {
      yield `${name}: the initial value is not a ${typeName(type)}`;
    }
  }
}

function fitsSpace(type: Type, space: ir.GlobalVariable["space"]): boolean {
  if (space === "handle") return type.kind === "texture" || type.kind === "sampler";
  if (space === "override") return type.kind === "scalar";
  if (space !== "storage" && space !== "workgroup") return isValueType(type);
  return space === "storage" ? isUnsizedOnlyAtEnd(type) : isSized(type);
}

function isSized(type: Type): boolean {
  return !containsType(type, (part) => part.kind === "array" && !part.length);
}

function isUnsizedOnlyAtEnd(type: Type): boolean {
  if (type.kind === "array") return isSized(type.element);
  if (type.kind !== "struct") return true;
  const isLast = (position: number) => position === type.fields.length - 1;
  return type.fields.every((field, at) => (isLast(at) ? isUnsizedOnlyAtEnd : isSized)(field.type));
}

function* entryFaults({ entry, functions }: ir.Program): Generator<string> {
  const definition = functions.at(-1);
  if (!definition) yield "the program has no function";
  if (!definition || entry.stage === "helper") return;
  if (!entry.workgroupSize.every((extent) => Number.isInteger(extent) && extent >= 1)) {
    yield `[${entry.workgroupSize.join(", ")}] is not a workgroup size`;
  }
  const fields = definition.result.kind === "struct" ? definition.result.fields : undefined;
  const results = fields?.length ?? (definition.result.kind === "void" ? 0 : undefined);
  if (results !== (entry.outputs?.length ?? 0)) yield "the entry's result is not its outputs";
  for (const { name, space, type, input, channel } of definition.parameters) {
    if (space !== "parameter" || type !== (input ? BUILTIN_INPUTS[input] : channel)?.type) {
      yield `the entry's parameter ${name} is not an input of the right type`;
    }
  }
}

function uncalledFunctions({ functions }: ir.Program): ir.FunctionSymbol[] {
  const called = new Set<ir.FunctionSymbol>();
  for (const { body } of functions) {
    visitExpressions(body, (node) => node.kind === "call" && called.add(node.callee));
  }
  return functions.slice(0, -1).flatMap(({ symbol }) => (called.has(symbol) ? [] : [symbol]));
}

function validateFunction({ parameters, result, body }: ir.FunctionDefinition, scope: Scope): void {
  for (const parameter of parameters) bring(parameter, ["parameter", "inout"], scope);
  validateBlock(body, scope);
  for (const parameter of parameters) scope.variables.delete(parameter);
  if (result.kind !== "void" && completes(body)) scope.report("a path ends without a return");
}

/** Brings a local variable into scope. */
function bring(variable: ir.LocalVariable, spaces: readonly string[], scope: Scope): void {
  const { name, space, type } = variable;
  if (!spaces.includes(space)) scope.report(`${name} is a ${space}, not a ${spaces.join(" or ")}`);
  if (!isValueType(type)) scope.report(`the local ${name} is a ${typeName(type)}`);
  if (scope.variables.has(variable)) scope.report(`${name} is declared again while in scope`);
  scope.variables.add(variable);
}

/** `finish` runs after the last statement, while the block's variables are still in scope. */
function validateBlock(block: ir.Block, scope: Scope, finish?: () => void): void {
  block.forEach((statement, position) => {
    validateStatement(statement, scope);
    if (position < block.length - 1 && !completes([statement])) {
      scope.report(`the statement after a ${statement.kind} is unreachable`);
    }
  });
  finish?.();
  for (const statement of block) {
    if (statement.kind === "declare") scope.variables.delete(statement.variable);
  }
}

function validateStatement(node: ir.Statement, scope: Scope): void {
  switch (node.kind) {
    case "declare":
      (node.variable.space === "let" ? validateResult : validateValue)(node.value, scope);
      demandType(node.value, [node.variable.type], `the value of ${node.variable.name}`, scope);
      return bring(node.variable, ["let", "var"], scope);
    case "assign":
      validateTarget(node.place, scope);
      validateValue(node.value, scope);
      return demandType(node.value, [node.place.type], "an assigned value", scope);
    case "evaluate":
      if (!["call", "builtin"].includes(node.value.kind)) scope.report("an evaluate has no call");
      return validateNode(node.value, scope);
    case "if":
      validateCondition(node.condition, scope);
      validateBlock(node.whenTrue, scope);
      return validateBlock(node.whenFalse, scope);
    case "switch":
      return validateSwitch(node, scope);
    case "loop":
      validateBlock(node.body, within(node, scope));
      return validateContinuing(node, scope);
    case "block":
      return validateBlock(node.body, within(node, scope));
    case "break":
    case "continue": {
      const target = scope.targets.get(node.label);
      if (target === "loop" || (target === "block" && node.kind === "break")) return;
      return scope.report(`${node.kind} ${node.label.name} has no target that it may reach`);
    }
    case "return":
      return validateReturn(node, scope);
    case "log":
      for (const part of node.parts) if (typeof part !== "string") validateValue(part, scope);
  }
}

function demandType(node: ir.Expression, types: readonly Type[], role: string, scope: Scope): void {
  if (types.includes(node.type)) return;
  scope.report(`${role} is ${typeName(node.type)}, not ${types.map(typeName).join(" or ")}`);
}

function validateCondition(node: ir.Expression, scope: Scope): void {
  validateValue(node, scope);
  demandType(node, [bool], "a condition", scope);
}

function within({ label, kind }: ir.Loop | ir.LabelledBlock, scope: Scope): Scope {
  if (scope.targets.has(label)) scope.report(`the label ${label.name} is used inside itself`);
  return { ...scope, targets: new Map(scope.targets).set(label, kind) };
}

function validateSwitch({ selector, cases, otherwise }: ir.Switch, scope: Scope): void {
  validateValue(selector, scope);
  demandType(selector, [i32, u32], "a selector", scope);
  const seen = new Set<number>();
  for (const { values, body } of cases) {
    if (values.length === 0) scope.report("a case lists no value");
    for (const value of values) {
      if (!isValueOf(selector.type, value)) scope.report(`case ${value} does not fit the selector`);
      if (seen.has(value)) scope.report(`case ${value} is listed twice`);
      seen.add(value);
    }
    validateBlock(body, scope);
  }
  validateBlock(otherwise, scope);
}

function validateContinuing({ label, continuing }: ir.Loop, scope: Scope): void {
  const sealed: Scope = { ...scope, targets: new Map(), result: undefined };
  const last = continuing.at(-1);
  if (last?.kind === "if" && last.whenFalse.length === 0 && isOnlyBreak(last.whenTrue, label)) {
    validateBlock(continuing.slice(0, -1), sealed, () => validateCondition(last.condition, sealed));
  } else {
    validateBlock(continuing, sealed);
  }
}

function isOnlyBreak([first, ...others]: ir.Block, label: ir.Label): boolean {
  return first?.kind === "break" && first.label === label && others.length === 0;
}

function validateReturn({ value }: ir.Return, scope: Scope): void {
  if (!scope.result) return scope.report("a return leaves a continuing");
  if (value) {
    validateValue(value, scope);
    demandType(value, [scope.result], "a returned value", scope);
  } else if (scope.result.kind !== "void") {
    scope.report("a return has no value");
  }
}
