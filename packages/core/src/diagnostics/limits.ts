import { LIMITS, type LimitName } from "../limits.ts";
import type { Definitions } from "./definition.ts";

export const limitDiagnostics = {
  LIMIT_EXCEEDED: {
    code: "TS8020",
    rule: "1.5",
    text: (name: LimitName) => ({
      message: `This is past the limit of ${LIMITS[name].most} ${LIMITS[name].of}.`,
      hint: LIMITS[name].remedy,
    }),
  },
} satisfies Definitions;
