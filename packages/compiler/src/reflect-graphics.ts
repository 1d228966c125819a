import {
  entryFunction,
  handleName,
  isTextureFunction,
  textureOperands,
  visitExpressions,
  type Channel as IrChannel,
  type HandleType,
  type ir,
} from "@lanewise/core";
import type { Channel, Entry, HandleBinding, NumericScalar, Ports } from "@lanewise/format";

/** An entry's textures and samplers, and what passes into and out of a vertex or a fragment. */
export function reflectGraphics(
  program: ir.Program,
): Pick<Entry, "handles" | "inputs" | "outputs"> {
  const { outputs } = program.entry;
  const handles = program.globals.filter((global) => global.space === "handle");
  const inputs = entryFunction(program).parameters.map(({ channel, input }) => channel ?? input!);
  return {
    ...(handles.length > 0 && { handles: handles.map((each) => describeHandle(each, program)) }),
    ...(outputs && { inputs: describePorts(inputs), outputs: describePorts(outputs) }),
  };
}

function describeHandle(variable: ir.HandleVariable, program: ir.Program): HandleBinding {
  const { name, group, binding } = variable;
  const type = variable.type as HandleType;
  const slotted = { name, type: handleName(type), group, binding };
  if (type.kind === "sampler") {
    const comparison = type.name === "sampler_comparison";
    return { ...slotted, kind: "sampler", comparison, textures: sampledWith(variable, program) };
  }
  const { usage, dimension, texel: scalar, storage } = type;
  return { ...slotted, kind: "texture", usage, dimension, scalar, access: "read", ...storage };
}

function sampledWith(variable: ir.HandleVariable, { functions }: ir.Program): string[] {
  const names = new Set<string>();
  for (const { body } of functions) {
    visitExpressions(body, (node) => {
      if (node.kind !== "builtin" || !isTextureFunction(node.name)) return;
      const { texture, sampler } = textureOperands(node);
      if (sampler?.kind !== "variable" || sampler.variable !== variable) return;
      if (texture?.kind === "variable") names.add(texture.variable.name);
    });
  }
  return [...names];
}

function describePorts(ports: readonly (string | IrChannel)[]): Ports {
  return {
    channels: ports.filter((port) => typeof port !== "string").map(describeChannel),
    builtins: ports.filter((port) => typeof port === "string"),
  };
}

function describeChannel(channel: IrChannel): Channel {
  const { name, type, location, matchesByName, interpolation, sampling } = channel;
  return {
    name,
    scalar: type.scalar as NumericScalar,
    size: type.kind === "vector" ? type.size : 1,
    location,
    matchesByName,
    ...(interpolation && { interpolation }),
    ...(sampling && { sampling }),
  };
}
