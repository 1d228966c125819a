import { bool, build, mapBodies, rewriteStatements, u32, type ir } from "@lanewise/core";

type Case = ir.Switch["cases"][number];

/** Turns each `switch` into a balanced tree of `if`s, which masks know how to follow. */
export function lowerSwitches(program: ir.Program): ir.Program {
  return mapBodies(program, (body) =>
    rewriteStatements(body, (node) => (node.kind === "switch" ? decisionTree(node) : node)),
  );
}

function decisionTree({ selector, cases, otherwise, span }: ir.Switch): ir.Block {
  const key = build.temporary("let", "selector", u32, span);
  const number = (value: number) => build.constant(u32, value >>> 0, span);

  function inRuns(runs: readonly Run[]): ir.Expression {
    if (runs.length > 1) {
      const [low, high] = halves(runs);
      return build.binary("||", inRuns(low), inRuns(high));
    }
    const { first, last } = runs[0]!;
    if (first === last) return build.binary("==", build.read(key), number(first));
    return build.binary(
      "<=",
      build.binary("-", build.read(key), number(first)),
      number(last - first),
    );
  }

  function among(choices: readonly Case[]): ir.Block {
    if (choices.length === 1) return choices[0]!.body;
    const [low, high] = halves(choices);
    return [build.branch(inRuns(runsOf(low)), among(low), among(high))];
  }

  const sorted = cases
    .filter(({ values }) => values.length > 0)
    .toSorted((first, second) => first.values[0]! - second.values[0]!);
  const matches = sorted.length > 0 ? inRuns(runsOf(sorted)) : build.zero(bool, span);
  return [
    build.declare(key, selector.type === u32 ? selector : build.bitcast(u32, selector)),
    build.branch(matches, sorted.length > 0 ? among(sorted) : [], otherwise),
  ];
}

/** Consecutive values. */
interface Run {
  readonly first: number;
  last: number;
}

function runsOf(cases: readonly Case[]): Run[] {
  const runs: Run[] = [];
  for (const value of cases
    .flatMap(({ values }) => values)
    .sort((first, second) => first - second)) {
    const run = runs.at(-1);
    if (run?.last === value - 1) run.last = value;
    else runs.push({ first: value, last: value });
  }
  return runs;
}

function halves<Item>(items: readonly Item[]): [Item[], Item[]] {
  const middle = items.length >> 1;
  return [items.slice(0, middle), items.slice(middle)];
}
