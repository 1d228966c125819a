/** What only a fragment can do. */
import { voidType } from "../../ir/types.ts";
import type { Builtin } from "../builtin.ts";
import { define, FLOATS, forEach, only, signature } from "../define.ts";

function derivative(summary: string): Builtin {
  const overloads = forEach(FLOATS, (T) => signature([T], T));
  return define(summary, ["value"], overloads, { componentwise: true, effect: "derivative" });
}

export const fragment = {
  dpdx: derivative("How much a value changes from one pixel to the next on its right."),
  dpdy: derivative("How much a value changes from one pixel to the next below it."),
  fwidth: derivative("`abs(dpdx(value)) + abs(dpdy(value))`."),
  dpdxFine: derivative("`dpdx`, taken within this pixel's own row of its quad."),
  dpdyFine: derivative("`dpdy`, taken within this pixel's own column of its quad."),
  fwidthFine: derivative("`fwidth`, from the fine derivatives."),
  dpdxCoarse: derivative("`dpdx`, which may be the same for the whole quad."),
  dpdyCoarse: derivative("`dpdy`, which may be the same for the whole quad."),
  fwidthCoarse: derivative("`fwidth`, from the coarse derivatives."),
  discard: define(
    "Written as `discard;`. Drops the pixel and its later writes, but runs on for its neighbours' derivatives.",
    [],
    only([], voidType),
    { effect: "discard" },
  ),
};
