import { dawnDevice } from "./dawn.ts";

// Making a device takes far longer than checking a shader, so all checks share one.
let checkingDevice: Promise<GPUDevice> | undefined;

/** Tint's errors and warnings about a WGSL text, each with the line that it is about. */
export async function tintMessages(code: string): Promise<string[]> {
  const device = await (checkingDevice ??= dawnDevice(["subgroups", "subgroup-size-control"]));
  device.pushErrorScope("validation");
  const module = device.createShaderModule({ code });
  const [refusal, info] = await Promise.all([device.popErrorScope(), module.getCompilationInfo()]);
  const lines = code.split("\n");
  const messages = info.messages.map(
    ({ type, lineNum, linePos, message }) =>
      `${lineNum}:${linePos} ${type}: ${message}\n${lines[lineNum - 1] ?? ""}`,
  );
  return refusal && messages.length === 0 ? [refusal.message] : messages;
}
