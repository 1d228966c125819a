/**
 * Neighbouring invocations mostly read the same word or neighbouring ones, and a texel holds four.
 * So in a loop that they all go round together, their reads become one call for the whole fragment,
 * which fetches each texel once. To predication that call is a subgroup call like any other.
 */
import {
  arrayType,
  build,
  definePrelude,
  findDisagreement,
  loopHeader,
  mapBlocks,
  mapBodies,
  mapOperands,
  PORTABLE_SUBGROUP_SIZE as LANES,
  rewriteExpressions,
  rewriteWithSteps,
  saved,
  u32,
  visitStatements,
  type ir,
  type Step,
} from "@lanewise/core";
import type { Plan } from "./plan.ts";

const prelude = definePrelude(`
declare const words: storage<array<vec4u>>;

export function gather(at: array<u32, 4>): array<u32, 4> {
  const texels = vec4u(at[0], at[1], at[2], at[3]) >> 2;
  const first = words[texels.x];
  let last = first;
  if (texels.w !== texels.x) last = words[texels.w];
  let second = texels.y === texels.x ? first : last;
  let third = texels.z === texels.x ? first : last;
  if (any((texels.yz !== texels.xx) & (texels.yz !== texels.ww))) {
    second = words[texels.y];
    third = words[texels.z];
  }
  return [first[at[0] & 3], second[at[1] & 3], third[at[2] & 3], last[at[3] & 3]];
}
`);

/** Gives each lane the word of the buffer that its first operand numbers. */
export interface SharedFetch extends ir.BuiltinCall {
  readonly buffer: ir.Variable;
}

export function isSharedFetch(call: ir.Expression): call is SharedFetch {
  return "buffer" in call;
}

/** Leaves the program as it is unless the lanes agree on every loop that would share a fetch. */
export function shareFetches(program: ir.Program, plan: Plan): ir.Program {
  if (plan.invocations !== LANES || !plan.hasLoops || !plan.isSmall) return program;
  const loops: ir.Statement[] = [];

  function shareInLoop(loop: ir.Loop): ir.Loop {
    const body = rewriteWithSteps(loop.body, (root, step) => {
      const visit = (node: ir.Expression): ir.Expression =>
        share(mapOperands(node, visit), plan, step);
      return visit(root);
    });
    if (body === loop.body) return loop;
    loops.push({ ...loop, body });
    return loops.at(-1) as ir.Loop;
  }

  function shareInBlock(block: ir.Block): ir.Block {
    return block.map((node) =>
      node.kind === "loop" ? shareInLoop(node) : mapBlocks(node, shareInBlock),
    );
  }

  const shared = mapBodies(program, shareInBlock);
  if (loops.length === 0) return program;
  const { diverges } = findDisagreement(shared);
  let isAgreed = true;
  visitStatements(loops, (node) => {
    if (node.kind !== "loop") return;
    const [test] = node.body;
    isAgreed &&= !!loopHeader(node)?.condition && !diverges((test as ir.If).condition);
  });
  return isAgreed ? shared : program;
}

function share(node: ir.Expression, { textures }: Plan, step: Step): ir.Expression {
  if (node.kind !== "index" || node.base.kind !== "variable") return node;
  const { base, type, span } = node;
  const isWord = type.kind === "scalar" && type.scalar !== "bool" && base.type.kind === "array";
  if (!isWord || !textures.has(base.variable)) return node;

  const index = saved(
    "index",
    node.index.type === u32 ? node.index : build.convert(u32, node.index),
    step,
  );
  const fetch: SharedFetch = {
    ...build.builtin("subgroupBroadcastFirst", u32, [index], span),
    buffer: base.variable,
  };
  const word = saved("word", fetch, step);
  const value = type === u32 ? word : build.bitcast(type, word);
  if (node.bounds === "proven") return value;
  const { length } = base.type;
  const limit = length ? build.constant(u32, length, span) : build.length(base);
  return build.conditional(build.binary("<", index, limit), value, build.zero(type, span));
}

/** The function that makes a shared fetch from this texture. WebGL allows one out of range. */
export function gatherFrom(texture: ir.BufferVariable): ir.FunctionDefinition {
  const { definition } = prelude.instantiate("gather", [arrayType(u32, LANES)]);
  const body = rewriteExpressions(definition.body, (node) => {
    if (node.kind === "index") return { ...node, bounds: "proven" };
    return node.kind === "variable" && node.variable.space === "storage"
      ? build.read(texture)
      : node;
  });
  return { ...definition, symbol: { name: `${texture.name}_gather` }, body };
}
