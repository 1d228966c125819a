/**
 * The front end: from text to one program for each entry.
 *
 * The checker walks the syntax tree once for each specialisation of a function, and builds the IR
 * as it goes. `model/` holds its state, and the other folders are named for what they check.
 */
import type { Problem } from "../diagnostics/problem.ts";
import type * as ir from "../ir/nodes.ts";
import { invoke } from "./calls/call.ts";
import { checkExpression } from "./expressions/expression.ts";
import { member } from "./expressions/members.ts";
import { mentionsOf, type Mention } from "./mentions/mentions.ts";
import { atTopLevel, type Body } from "./model/body.ts";
import { Compilation } from "./model/compilation.ts";
import { meaningOf } from "./model/names.ts";
import type { UserFunction } from "./model/operand.ts";
import { calleesFirst } from "./modules/callees-first.ts";
import { checkEntry, matchStages, type CheckedEntry } from "./entries/entry.ts";
import { problemsOf } from "./modules/link.ts";
import { loadModules, type LoadedModule, type Resolve } from "./modules/load.ts";
import { forceType } from "./modules/named-types.ts";
import { makeProgram, type SourceOrder } from "./entries/programs.ts";
import { assignSlots } from "./modules/resources.ts";
import { sharedWithHost, type SharedWithHost } from "./modules/shared-with-host.ts";
import {
  byValueInstance,
  checkIfUnambiguous,
  checkIfUncalled,
  checkUncalledMembers,
} from "./modules/uncalled.ts";
import { checkStatements } from "./statements/statement.ts";

export interface AnalyzeOptions {
  readonly fileName?: string | undefined;
  readonly resolve?: Resolve | undefined;
  /** Also make a program of each exported function that takes plain values. */
  readonly helpers?: boolean | undefined;
  /** Also list what each name in the source stands for. */
  readonly mentions?: boolean | undefined;
}

export interface Analysis {
  readonly problems: readonly Problem[];
  /** One for each entry that no error touches, so that later checks can still report on those. */
  readonly programs: readonly ir.Program[];
  readonly exported: SharedWithHost;
  /** Empty unless they were asked for. */
  readonly mentions: readonly Mention[];
  /** The names of the buffers and overrides of all the files, used or not. */
  readonly declared: {
    readonly bindings: readonly string[];
    readonly overrides: readonly string[];
  };
}

export function newCompilation(): Compilation {
  return new Compilation({
    expression: checkExpression,
    member,
    call: invoke,
    statements: checkStatements,
  });
}

export function analyze(source: string, options: AnalyzeOptions = {}): Analysis {
  const compilation = newCompilation();
  compilation.keepsSightings = !!options.mentions;
  const file = { fileName: options.fileName ?? "input.shade", text: source };
  const modules = loadModules(compilation, file, options.resolve);
  const root = modules[0]!;
  const inRoot = <Result>(action: (body: Body) => Result) =>
    atTopLevel(compilation, root.scope, action);
  const rank = new Map(modules.map((module, position) => [module.file, position]));
  const order: SourceOrder = (a, b) => rank.get(a.file)! - rank.get(b.file)! || a.start - b.start;

  for (const module of modules.toReversed()) {
    atTopLevel(compilation, module.scope, (body) => checkDeclarations(body, module));
  }
  assignSlots(compilation.bindings.toSorted((a, b) => order(a.variable.span, b.variable.span)));
  const exported = inRoot((body) => exportedFunctions(body, root));
  const entries = [...new Set([...root.functions, ...exported.keys()])]
    .filter((target) => target.isEntry)
    .map((target) =>
      atTopLevel(compilation, target.scope, (body) =>
        checkEntry(body, target, exported.get(target)),
      ),
    );
  matchStages(entries.filter((entry) => !!entry));
  inRoot((body) => checkUncalled(body, root));
  const helpers = options.helpers ? inRoot((body) => helperEntries(body, exported)) : [];
  const programs = inRoot((body) =>
    [...entries, ...helpers].flatMap((entry) =>
      entry && !compilation.exceeded ? [makeProgram(body, entry, order)] : [],
    ),
  );
  const declared = {
    bindings: compilation.bindings.map(({ variable }) => variable.name),
    overrides: compilation.overrides.map(({ name }) => name),
  };
  const shared = inRoot((body) => sharedWithHost(body, root.exports));
  const mentions = options.mentions ? mentionsOf(compilation) : [];
  return { problems: problemsOf(compilation), programs, exported: shared, mentions, declared };
}

/** Works out what the file declares, used or not, so that its mistakes are reported. */
function checkDeclarations(body: Body, { items, scope, functions }: LoadedModule): void {
  for (const item of items) {
    if (
      item.kind === "class" ||
      item.kind === "interface" ||
      item.kind === "alias" ||
      item.kind === "enum"
    ) {
      forceType(body, item);
    }
  }
  for (const binding of scope.values.values()) meaningOf(body, binding, binding.span);
  for (const target of calleesFirst(functions)) checkIfUnambiguous(body, target);
}

function checkUncalled(body: Body, { scope }: LoadedModule): void {
  for (const binding of scope.values.values()) {
    const operand = meaningOf(body, binding, binding.span);
    if (operand.kind === "function") checkIfUncalled(body, operand.target);
    const symbol = operand.kind === "type" ? operand.symbol : undefined;
    if (symbol?.kind === "declared" && symbol.node.kind === "class") {
      checkUncalledMembers(body, symbol, symbol.node);
    }
  }
}

/** Each function that the file exports, with the name that it does so by. */
function exportedFunctions(body: Body, { exports }: LoadedModule): Map<UserFunction, string> {
  const functions = new Map<UserFunction, string>();
  for (const [name, binding] of exports.values) {
    const operand = meaningOf(body, binding, binding.span);
    if (operand.kind === "function") functions.set(operand.target, name);
  }
  return functions;
}

function helperEntries(body: Body, exported: Map<UserFunction, string>): CheckedEntry[] {
  return [...exported].flatMap(([target, name]) => {
    const definition = byValueInstance(body, target)?.definition;
    const { span } = target;
    const entry: ir.EntryPoint = {
      name,
      stage: "helper",
      workgroupSize: [1, 1, 1],
      portable: false,
      span,
    };
    return definition ? [{ entry, definition }] : [];
  });
}
