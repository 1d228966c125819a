import type { Entry } from "@lanewise/compiler";
import { createDevice } from "@lanewise/runtime";
import { encode } from "fast-png";
import { badInput, STATUS, wrongCall, type Status } from "../failure.ts";
import { loadTask, perform, type JobOptions } from "../job.ts";
import { printDiagnostics } from "../project.ts";
import { printJson, printMessage } from "../terminal.ts";
import { writeAll } from "../write.ts";

export interface RenderOptions extends Pick<JobOptions, "input" | "entry"> {
  readonly output: string;
  readonly size: readonly [width: number, height: number];
  readonly json?: boolean;
}

export async function render(file: string, options: RenderOptions): Promise<Status> {
  const { output, size, json } = options;
  const [width, height] = size;
  // The name guards against a slip that would overwrite a source or a job.
  if (!/\.png$/i.test(output)) throw wrongCall(`The output must be a .png file, not ${output}.`);
  const task = await loadTask(file, "fragment", options, ["wasm"]);
  const { entry, overrides, project } = task;
  checkPicture(entry);
  if (!json) printDiagnostics(project);

  const device = await createDevice({ backend: "cpu", log: printMessage });
  const pixels = await perform(device, task, async (bindings) => {
    const side = device.limits.maxTextureDimension2D;
    if (width > side || height > side) throw wrongCall(`--size may be at most ${side}x${side}.`);
    const target = device.texture({ width, height });
    const pipeline = await device.pipeline({ fragment: entry, overrides });
    pipeline.draw(bindings, { target });
    await device.finish();
    return target.read();
  });
  writeAll([{ file: output, contents: encode({ width, height, data: pixels as Uint8Array }) }]);
  if (json) printJson({ diagnostics: project.diagnostics, files: [output] });
  return STATUS.ok;
}

function checkPicture({ name, inputs, outputs }: Entry): void {
  const [input] = inputs!.channels;
  if (input) {
    throw badInput(
      `${name} takes ${input.name} from a @vertex entry, and render draws only full-screen passes.`,
      'Work from the pixel\'s place instead: `@builtin("position") position: vec4`.',
    );
  }
  const [color, ...others] = outputs!.channels;
  if (color?.scalar !== "f32" || color.size !== 4 || others.length > 0) {
    throw badInput(`${name} must return one vec4 to be drawn: red, green, blue and alpha.`);
  }
}
