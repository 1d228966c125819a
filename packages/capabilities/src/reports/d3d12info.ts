import { fromD3D12 } from "../d3d12.ts";
import { deviceName, type ReportedDevice } from "./device.ts";
import { integerAt, members, type JsonObject } from "./json.ts";

/** What `D3d12info --JSON` writes: one device for each adapter. */
export function readD3d12info(report: JsonObject): ReportedDevice[] | undefined {
  const adapters = report["Adapters"];
  return Array.isArray(adapters) ? adapters.map(members).map(readAdapter) : undefined;
}

function readAdapter(adapter: JsonObject): ReportedDevice {
  // The number that ends this key is the newest that the machine's DXGI had.
  const description = Object.keys(adapter).find((key) => key.startsWith("DXGI_ADAPTER_DESC"));
  const name = deviceName(description && members(adapter[description])["Description"]);

  const options = members(adapter["D3D12_FEATURE_DATA_D3D12_OPTIONS1"]);
  const WaveOps = integerAt(options, "WaveOps");
  if (WaveOps === undefined) return { name, api: "d3d12", properties: undefined };
  const shaderModel = members(adapter["D3D12_FEATURE_DATA_SHADER_MODEL"]);
  const properties = fromD3D12({
    WaveOps,
    WaveLaneCountMin: integerAt(options, "WaveLaneCountMin"),
    WaveLaneCountMax: integerAt(options, "WaveLaneCountMax"),
    HighestShaderModel: integerAt(shaderModel, "HighestShaderModel"),
  });
  return { name, api: "d3d12", properties };
}
