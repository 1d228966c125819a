/** Parses a file and those that it imports, and declares their names (Rule 1.7). */
import { LIMITS } from "../../limits.ts";
import type { SourceFile } from "../../source.ts";
import { parse } from "../../syntax/parse.ts";
import type * as syntax from "../../syntax/tree.ts";
import { Body } from "../model/body.ts";
import type { Compilation } from "../model/compilation.ts";
import { declareType, declareValue, namesIn } from "../model/names.ts";
import { failed, type UserFunction } from "../model/operand.ts";
import { Scope } from "../model/scope.ts";
import { checkDecorators, findDecorator, stageOf } from "./decorators.ts";
import { declareGlobals } from "./globals.ts";
import { checkParameterDecorators, declareNamedType } from "./named-types.ts";
import { universe } from "./universe.ts";

/** Finds the file that `importer` means by `specifier`. */
export type Resolve = (
  specifier: string,
  importer: string,
) => { readonly fileName: string; readonly source: string } | undefined;

export interface LoadedModule {
  readonly file: SourceFile;
  readonly items: readonly syntax.Item[];
  readonly scope: Scope;
  readonly exports: Scope;
  /** Its own top-level functions, in source order. */
  readonly functions: UserFunction[];
  /** A syntax error may have hidden some of its exports. */
  readonly isDamaged: boolean;
}

/** Gives the file first, and each import after its importer. */
export function loadModules(
  compilation: Compilation,
  root: SourceFile,
  resolve: Resolve | undefined,
): LoadedModule[] {
  const modules = new Map<string, LoadedModule>();
  const chain: string[] = [];

  function load(file: SourceFile): LoadedModule {
    const { module, problems } = parse(file);
    for (const problem of problems) compilation.problems.push(problem);
    const scope = new Scope(universe);
    const loaded = {
      ...module,
      scope,
      exports: new Scope(),
      functions: [],
      isDamaged: problems.length > 0,
    };
    const body = new Body(compilation, scope);
    compilation.roots.push(body);
    modules.set(file.fileName, loaded);
    chain.push(file.fileName);
    declareItems(body, loaded, (from) => open(body, from));
    chain.pop();
    return loaded;
  }

  function open(body: Body, { value, span }: syntax.StringLiteral): LoadedModule | undefined {
    const found = resolve?.(value, span.file.fileName);
    if (!found) return void body.report("MISSING_MODULE", span, value, !!resolve);
    const { fileName, source } = found;
    if (chain.includes(fileName)) {
      return void body.report("IMPORT_CYCLE", span, [
        ...chain.slice(chain.indexOf(fileName)),
        fileName,
      ]);
    }
    if (chain.length >= LIMITS.importDepth.most) {
      return void body.report("LIMIT_EXCEEDED", span, "importDepth");
    }
    return modules.get(fileName) ?? load({ fileName, text: source });
  }

  load(root);
  return [...modules.values()];
}

type Open = (from: syntax.StringLiteral) => LoadedModule | undefined;

function declareItems(body: Body, module: LoadedModule, open: Open): void {
  for (const item of module.items) declareItem(body, module, item, open);
  for (const item of module.items) {
    if (item.kind === "export" && !item.from) {
      for (const alias of item.names ?? []) {
        share(body, { ...module, exports: module.scope }, alias, module.exports);
      }
    } else if ("exported" in item && item.exported) exportDeclaration(module, item);
  }
}

function declareItem(body: Body, module: LoadedModule, item: syntax.Item, open: Open): void {
  switch (item.kind) {
    case "import": {
      const source = open(item.from);
      for (const alias of item.names) share(body, source, alias, module.scope);
      if (!item.namespace) return;
      const { span } = item.namespace;
      return void declareValue(
        body,
        item.namespace,
        source ? { kind: "namespace", span, members: source.exports } : failed(span),
      );
    }
    case "export":
      return item.from && reexport(body, open(item.from), item, module.exports);
    case "variables":
      return declareGlobals(body, item);
    case "function":
      return declareFunction(body, module, item);
    case "class":
    case "interface":
    case "alias":
    case "enum":
      return declareNamedType(body, item);
    case "error":
      return;
    default:
      if (item.kind === "block" && item.statements.length === 0) return;
      // After a syntax error, a stray statement is most likely the rest of a function.
      if (!module.isDamaged) body.report("STATEMENT_AT_TOP_LEVEL", item.span);
  }
}

function declareFunction(body: Body, module: LoadedModule, node: syntax.FunctionDeclaration): void {
  const { name, span } = node.name;
  const isEntry = !!stageOf(node);
  if (!isEntry) {
    checkDecorators(body, node.decorators, "function");
    // A misspelt `@compute` is one mistake, and not one more for each `@builtin`.
    if (node.decorators.every((decorator) => decorator.name.name === "unchecked")) {
      checkParameterDecorators(body, node);
    }
  }
  const unchecked = !!findDecorator(node, "unchecked");
  const target = {
    name,
    span,
    node,
    scope: module.scope,
    instances: new Map(),
    unchecked,
    isEntry,
  };
  module.functions.push(target);
  declareValue(body, node.name, { kind: "function", span, target });
}

/** Makes what `source` exports under one name known in `scope` under another. */
function share(
  body: Body,
  source: LoadedModule | undefined,
  { name, alias }: syntax.Alias,
  scope: Scope,
): void {
  const value = source?.exports.values.get(name.name);
  const type = source?.exports.types.get(name.name);
  const isNew =
    !value || scope.values.get(alias.name) === value || declareValue(body, alias, value, scope);
  if (type && isNew && scope.types.get(alias.name) !== type) declareType(body, alias, type, scope);
  if (value) body.sightings?.push({ kind: "value", name, binding: value });
  if (type) body.sightings?.push({ kind: "type", name, symbol: type });
  if (value || type) return;
  if (source && !source.isDamaged) {
    const { exports, file } = source;
    const isDeclared = source.scope.values.has(name.name) || source.scope.types.has(name.name);
    body.report("MISSING_EXPORT", name.span, name.span, file.fileName, isDeclared, [
      ...exports.values.keys(),
      ...exports.types.keys(),
    ]);
  }
  scope.values.set(alias.name, failed(alias.span));
  scope.types.set(alias.name, { kind: "broken" });
}

function reexport(
  body: Body,
  source: LoadedModule | undefined,
  { names }: syntax.ExportList,
  exports: Scope,
): void {
  for (const alias of names ?? []) share(body, source, alias, exports);
  if (names || !source) return;
  for (const [name, value] of source.exports.values) {
    if (!exports.values.has(name)) exports.values.set(name, value);
  }
  for (const [name, type] of source.exports.types) {
    if (!exports.types.has(name)) exports.types.set(name, type);
  }
}

function exportDeclaration({ scope, exports }: LoadedModule, node: syntax.Declaration): void {
  const names =
    node.kind === "variables"
      ? node.declarators.flatMap(({ pattern }) => namesIn(pattern))
      : [node.name];
  for (const { name } of names) {
    const value = scope.values.get(name);
    const type = scope.types.get(name);
    if (value) exports.values.set(name, value);
    if (type) exports.types.set(name, type);
  }
}
