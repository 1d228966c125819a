import type { Definitions, DiagnosticText, Note } from "./definition.ts";

const OR_UNMARK = "or remove `@portable` to let it run on the CPU where there is only WebGL2.";
const OWN_INDEX = "The index must be `gid.x` itself, a `const` copy, or a parameter given one.";

/** Each way of leaving the gather-only tier. A message serves as a fallback's reason too. */
const OUTSIDE_THE_TIER = {
  workgroup: () => ({
    message: "A portable kernel's workgroup must be one-dimensional, since WebGL2 has none.",
    hint: `Give \`@compute\` one extent and work the coordinates out from \`gid.x\`, ${OR_UNMARK}`,
  }),
  subgroupSize: (size: string) => ({
    message: `A portable kernel's subgroups are 4 wide on WebGL2, so it cannot ask for ${size}.`,
    hint: `Write the code for any \`subgroup_size\`, ${OR_UNMARK}`,
  }),
  write: (buffer: string) => ({
    message: `A portable kernel may write only element \`gid.x\` of \`${buffer}\`, since WebGL2 cannot scatter.`,
    hint: `${OWN_INDEX} Have each invocation gather what belongs in its own element, ${OR_UNMARK}`,
  }),
  read: (buffer: string) => ({
    message: `A portable kernel may read only element \`gid.x\` of \`${buffer}\`, since that buffer is \`"read_write"\`.`,
    hint: `${OWN_INDEX} Read from a second, read-only buffer, ${OR_UNMARK}`,
  }),
  workgroupMemory: (variable: string) => ({
    message: `A portable kernel cannot use \`${variable}\`, since WebGL2 has no workgroup memory.`,
    hint: `Read from a storage buffer or share through subgroup functions, ${OR_UNMARK}`,
  }),
  barrier: (name: string) => ({
    message: `A portable kernel cannot call \`${name}\`, since WebGL2 has no barriers.`,
    hint: `Split it into two kernels at the barrier, ${OR_UNMARK}`,
  }),
  atomic: (name: string) => ({
    message: `A portable kernel cannot call \`${name}\`, since WebGL2 has no atomics.`,
    hint: `Write one value for each invocation and combine them in another kernel, ${OR_UNMARK}`,
  }),
  storageTexture: (texture: string) => ({
    message: `A portable kernel cannot use \`${texture}\`, since WebGL2 has no storage textures.`,
    hint: `Write to a buffer or draw with a \`@fragment\` entry, ${OR_UNMARK}`,
  }),
  log: () => ({
    message: "A portable kernel cannot call `console.log`, since WebGL2 has nowhere to print.",
    hint: `Write the value to a buffer, ${OR_UNMARK}`,
  }),
} satisfies Record<string, (subject: string) => DiagnosticText>;

export type TierExit = keyof typeof OUTSIDE_THE_TIER;

export const portableDiagnostics = {
  NOT_PORTABLE: {
    code: "SD0111",
    rule: "11.1",
    text: (exit: TierExit, subject: string = "", notes: readonly Note[] = []) => ({
      ...OUTSIDE_THE_TIER[exit](subject),
      notes,
    }),
  },
} satisfies Definitions;
