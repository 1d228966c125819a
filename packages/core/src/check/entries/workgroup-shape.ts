/** Rule 8.7: the argument of `@compute`. */
import type { Extent } from "@lanewise/format";
import { spanning } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { constantNumber } from "../modules/decorators.ts";

const DEFAULT_SHAPE: Extent = [64, 1, 1];
const LARGEST_EXTENT = 2 ** 31 - 1;

/** What cannot be read as a shape is an error, and never the default. */
export function workgroupShape(
  body: Body,
  decorator: syntax.Decorator,
  portable: boolean,
): Extent | undefined {
  const [argument, ...others] = decorator.arguments ?? [];
  if (!argument) return DEFAULT_SHAPE;
  const written = spanning(argument.span, (others.at(-1) ?? argument).span);
  const elements = argument.kind === "array" && others.length === 0 ? argument.elements : [];
  const extents = elements.map((element) => constantNumber(body, element));
  if (argument.kind === "error" || extents.includes("failed")) return void body.fail(written);
  if (extents.length < 1 || extents.length > 3 || !extents.every(isExtent)) {
    return void body.report("WORKGROUP_ARG", written, written);
  }
  const [x = 1, y = 1, z = 1] = extents;
  const exceeded = [
    { limit: "maxComputeWorkgroupSizeX", most: 256, actual: x },
    { limit: "maxComputeWorkgroupSizeY", most: 256, actual: y },
    { limit: "maxComputeWorkgroupSizeZ", most: 64, actual: z },
    { limit: "maxComputeInvocationsPerWorkgroup", most: 256, actual: x * y * z },
  ].find(({ most, actual }) => actual > most);
  if (exceeded) body.warn("WORKGROUP_SHAPE", written, exceeded);
  if (portable && y * z > 1) body.report("NOT_PORTABLE", written, "workgroup");
  return [x, y, z];
}

function isExtent(value: unknown): value is number {
  return (
    typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= LARGEST_EXTENT
  );
}
