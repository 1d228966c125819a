import type { Prelude } from "@lanewise/core";
import { bits } from "./bits.ts";
import { exponential } from "./exponential.ts";
import { formulas } from "./formulas.ts";
import { packing } from "./packing.ts";
import { trigonometry } from "./trigonometry.ts";

/** The built-ins that WebAssembly lacks. A family is parsed only when a program first needs it. */
export const preludes: readonly Prelude[] = [formulas, exponential, trigonometry, bits, packing];
