import type { Builtin } from "./builtin.ts";
import { arithmetic } from "./families/arithmetic.ts";
import { bits } from "./families/bits.ts";
import { fragment } from "./families/fragment.ts";
import { geometry } from "./families/geometry.ts";
import { javascript } from "./families/javascript.ts";
import { packing } from "./families/packing.ts";
import { subgroups } from "./families/subgroups.ts";
import { synchronisation } from "./families/synchronisation.ts";
import { textures } from "./families/textures.ts";
import { toolbox } from "./families/toolbox.ts";
import { transcendental } from "./families/transcendental.ts";

const table = {
  ...arithmetic,
  ...transcendental,
  ...geometry,
  ...bits,
  ...packing,
  ...synchronisation,
  ...subgroups,
  ...toolbox,
  ...fragment,
  ...textures,
  ...javascript,
};

export type BuiltinName = keyof typeof table;

export const builtins: Readonly<Record<BuiltinName, Builtin>> = table;

export function isBuiltinName(name: string): name is BuiltinName {
  return Object.hasOwn(table, name);
}

/** Other names for built-ins, which never reach the IR. It has no prototype: index it freely. */
export const builtinAliases: Readonly<Record<string, BuiltinName>> = Object.setPrototypeOf(
  {
    quadSwizzle1032: "quadSwapX",
    quadSwizzle2301: "quadSwapY",
    quadSwizzle3210: "quadSwapDiagonal",
  } satisfies Record<string, BuiltinName>,
  null,
);
