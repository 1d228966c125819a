import type { BuiltinOutput, Channel, ir } from "@lanewise/core";

/** The attributes of an entry's parameter or of a field of its result, with a space after each. */
export function printPort(port: Channel | ir.BuiltinInput | BuiltinOutput | undefined): string {
  if (!port) return "";
  if (typeof port === "string") return `@builtin(${port}) `;
  const { location, interpolation = "perspective", sampling } = port;
  const words = sampling ? `${interpolation}, ${sampling}` : interpolation;
  return `@location(${location}) ${words === "perspective" ? "" : `@interpolate(${words}) `}`;
}
