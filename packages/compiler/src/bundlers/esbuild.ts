import { plugin } from "../plugins/plugin.ts";

export type { PluginOptions } from "../plugins/plugin.ts";

const lanewise: (typeof plugin)["esbuild"] = plugin.esbuild;
export default lanewise;
