/** Functions in the shapes that drivers turn into single instructions. */
import { componentwise, floatFunction, NUMBERS } from "../define.ts";
import { vote } from "./subgroups.ts";

export const toolbox = {
  min3: componentwise("The least of the three.", ["a", "b", "c"], NUMBERS, Math.min),
  max3: componentwise("The greatest of the three.", ["a", "b", "c"], NUMBERS, Math.max),
  med3: componentwise("The middle one of the three.", ["a", "b", "c"], NUMBERS, (a, b, c) =>
    Math.max(Math.min(a, b), Math.min(Math.max(a, b), c)),
  ),
  sinNormalized: floatFunction("The sine of an angle in turns: 1 is a full circle.", (x) =>
    Math.sin(radiansOfTurns(x)),
  ),
  cosNormalized: floatFunction("The cosine of an angle in turns: 1 is a full circle.", (x) =>
    Math.cos(radiansOfTurns(x)),
  ),
  anyInvocations: vote("Whether the condition holds anywhere in some group that has the caller."),
  allInvocations: vote("Whether the condition holds throughout some group that has the caller."),
};

function radiansOfTurns(turns: number): number {
  return 2 * Math.PI * (turns - Math.round(turns));
}
