import type { Definitions, Note } from "./definition.ts";

const SHARE_A_VALUE =
  "To decide on a value that one invocation has, store it in workgroup memory and read it with `workgroupUniformLoad`.";

export const targetDiagnostics = {
  DIVERGENT_BARRIER: {
    code: "TS8030",
    rule: "9.2",
    text: (barrier: string, through: string | undefined, notes: readonly Note[]) => ({
      message: through
        ? `The whole workgroup must call \`${through}\` together, since it leads to \`${barrier}\`, but some invocations may not get here.`
        : `The whole workgroup must call \`${barrier}\` together, but some invocations may not get here.`,
      hint: `Let every invocation reach the call, and put only the work around it under the condition. ${SHARE_A_VALUE}`,
      notes,
    }),
  },
  VARYING_ARGUMENT: {
    code: "TS8031",
    rule: "9.2",
    text: (barrier: string, callee: string, notes: readonly Note[]) => ({
      message: `This argument of \`${callee}\` controls a call of \`${barrier}\`, but it may differ within the workgroup.`,
      hint: `A struct, array or vector differs as a whole if any part does, so pass the part that decides on its own. ${SHARE_A_VALUE}`,
      notes,
    }),
  },
  VARYING_UNIFORM_LOAD: {
    code: "TS8032",
    rule: "9.2",
    text: (notes: readonly Note[]) => ({
      message:
        "`workgroupUniformLoad` reads one place for the whole workgroup, but this index may differ within it.",
      hint: "To read a different element in each invocation, call `workgroupBarrier()` and then index the array.",
      notes,
    }),
  },
  DIVERGENT_DERIVATIVE: {
    code: "TS8033",
    rule: "12.3",
    text: (name: string, through: string | undefined, isFlow: boolean, notes: readonly Note[]) => ({
      message: isFlow
        ? `Neighbouring pixels must call \`${through ?? name}\` together${through ? `, since it leads to \`${name}\`` : ""}, but some may not get here.`
        : `This argument of \`${through}\` controls a call of \`${name}\`, but it may differ between neighbouring pixels.`,
      hint: name.startsWith("texture")
        ? `Sample before the branch, or use \`${name === "textureSampleCompare" ? "textureSampleCompareLevel" : "textureSampleLevel"}\`, which needs no derivatives.`
        : "Take the derivative before the branch, and use its result inside.",
      notes,
    }),
  },
} satisfies Definitions;
