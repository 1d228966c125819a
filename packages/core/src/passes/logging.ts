/**
 * `console.log` becomes ordinary IR that appends a record to a reserved buffer, so that no backend
 * knows of it. Each site gets a function of its own, and leaves only a call where it stood.
 */
import { LOG_CAPACITY, type Layout, type Log } from "@lanewise/format";
import { createLocator } from "../diagnostics/locate.ts";
import * as build from "../ir/build.ts";
import { layoutOf } from "../ir/layout.ts";
import type * as ir from "../ir/nodes.ts";
import { arrayType, atomicType, u32, voidType, type StructType } from "../ir/types.ts";
import { isBound, mapBodies, rewriteStatements, visitStatements } from "../ir/walk.ts";
import type { Span } from "../source.ts";

/** Its fields are at the word offsets that the format's `LOG` gives. */
const LOG_TYPE: StructType = {
  kind: "struct",
  name: "Log",
  fields: [
    { name: "cursor", type: atomicType("u32") },
    { name: "dropped", type: atomicType("u32") },
    { name: "records", type: arrayType(u32, LOG_CAPACITY) },
  ],
};

/** A program's `log` statements, in the order of its sites. */
export function logStatements(program: ir.Program): ir.Log[] {
  const statements = new Set<ir.Log>();
  for (const { body } of program.functions) {
    visitStatements(body, (node) => node.kind === "log" && statements.add(node));
  }
  return [...statements];
}

export function dropLogs(program: ir.Program): ir.Program {
  return logStatements(program).length > 0 ? replaceLogs(program, () => []) : program;
}

/** The program with its logs lowered and, where it has any, how to read them. */
export function lowerLogs(program: ir.Program): { program: ir.Program; log?: Log } {
  const statements = logStatements(program);
  if (statements.length === 0) return { program };

  const buffer = logBuffer(program);
  const writers = new Map(statements.map((node, site) => [node, writerOf(buffer, node, site)]));
  const lowered = replaceLogs(program, (node) => ({
    kind: "evaluate",
    span: node.span,
    value: build.call(writers.get(node)!, valuesOf(node), node.span),
  }));

  const locate = createLocator();
  const sites = statements.map(({ span, parts }) => {
    const { fileName, line } = locate(span);
    const layouts = parts.map((part) =>
      typeof part === "string" ? part : layoutOf(part.type, "storage"),
    );
    return { fileName, line, parts: layouts };
  });
  const { name, access, group, binding } = buffer;
  const layout = layoutOf(LOG_TYPE, "storage");
  return {
    program: {
      ...lowered,
      functions: [...writers.values(), ...lowered.functions],
      globals: [...lowered.globals, buffer],
    },
    log: { binding: { name, kind: "storage", access, group, binding, layout }, sites },
  };
}

function replaceLogs(
  program: ir.Program,
  replace: (node: ir.Log) => ir.Statement | ir.Block,
): ir.Program {
  return mapBodies(program, (body) =>
    rewriteStatements(body, (node) => (node.kind === "log" ? replace(node) : node)),
  );
}

function valuesOf(node: ir.Log): ir.Expression[] {
  return node.parts.filter((part) => typeof part !== "string");
}

/** It takes the first free slot of group 0. */
function logBuffer({ globals, entry }: ir.Program): ir.BufferVariable {
  const taken = new Set(
    globals.filter(isBound).map(({ group, binding }) => group === 0 && binding),
  );
  let binding = 0;
  while (taken.has(binding)) binding++;
  const { span } = entry;
  return {
    space: "storage",
    access: "read_write",
    name: "logs",
    type: LOG_TYPE,
    span,
    group: 0,
    binding,
  };
}

function writerOf(buffer: ir.BufferVariable, node: ir.Log, site: number): ir.FunctionDefinition {
  const { span } = node;
  const [cursor, dropped, records] = LOG_TYPE.fields.map((_, position) =>
    build.field(build.read(buffer, span), position),
  ) as [ir.Expression, ir.Expression, ir.Expression];
  const parameters = valuesOf(node).map(({ type }): ir.LocalVariable => ({
    space: "parameter",
    name: "value",
    type,
    span,
  }));
  const claimed = build.temporary("let", "claimed", u32, span);
  const start = build.temporary("let", "start", u32, span);
  const at = build.read(start);

  const stores: ir.Statement[] = [
    build.assign(build.index(records, at, "proven"), word(site + 1, span)),
  ];
  let size = 1;
  for (const parameter of parameters) {
    const layout = layoutOf(parameter.type, "storage");
    stores.push(...store(records, plus(at, size), build.read(parameter), layout));
    size += layout.bytes / 4;
  }

  const claim = size <= LOG_CAPACITY && [
    build.declare(claimed, build.builtin("atomicLoad", u32, [cursor], span)),
    build.branch(build.binary("<", build.read(claimed), word(LOG_CAPACITY, span)), [
      build.declare(start, build.builtin("atomicAdd", u32, [cursor, word(size, span)], span)),
      build.branch(build.binary("<=", at, word(LOG_CAPACITY - size, span)), [
        ...stores,
        { kind: "return", span },
      ]),
    ]),
  ];
  const drop = build.builtin("atomicAdd", u32, [dropped, word(1, span)], span);
  const body: ir.Block = [...(claim || []), { kind: "evaluate", span, value: drop }];
  return { symbol: { name: "log_line" }, parameters, result: voidType, body, span };
}

/** Stores a value's scalars in `records`, from the word `at` on. */
function store(
  records: ir.Expression,
  at: ir.Expression,
  value: ir.Expression,
  layout: Layout,
): ir.Block {
  const { span, type } = value;
  switch (layout.kind) {
    case "scalar": {
      const cast = layout.scalar === "bool" ? build.convert : build.bitcast;
      return [
        build.assign(build.index(records, at, "proven"), type === u32 ? value : cast(u32, value)),
      ];
    }
    case "vector":
    case "matrix": {
      const [count, stride] =
        layout.kind === "vector" ? [layout.size, 4] : [layout.columns, layout.stride];
      return Array.from({ length: count }, (_, position) => {
        const part = build.part(value, position);
        return store(
          records,
          plus(at, (position * stride) / 4),
          part,
          layoutOf(part.type, "storage"),
        );
      }).flat();
    }
    case "struct":
      return layout.fields.flatMap((field, position) =>
        store(records, plus(at, field.offset / 4), build.field(value, position), field.layout),
      );
    case "array": {
      const counter = build.temporary("var", "index", u32, span);
      const index = build.read(counter);
      const label = { name: "elements" };
      const elementAt = build.binary(
        "+",
        at,
        build.binary("*", index, word(layout.stride / 4, span)),
      );
      const body = [
        build.branch(build.binary(">=", index, word(layout.length!, span)), [
          { kind: "break", span, label },
        ]),
        ...store(records, elementAt, build.index(value, index, "proven"), layout.element),
      ];
      return [
        build.declare(counter, word(0, span)),
        { kind: "loop", span, label, body, continuing: [build.assign(index, plus(index, 1))] },
      ];
    }
  }
}

function word(value: number, span: Span): ir.Constant {
  return build.constant(u32, value, span);
}

function plus(base: ir.Expression, offset: number): ir.Expression {
  return offset === 0 ? base : build.binary("+", base, word(offset, base.span));
}
