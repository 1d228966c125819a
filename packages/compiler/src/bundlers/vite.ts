import { plugin } from "../plugins/plugin.ts";

export type { PluginOptions } from "../plugins/plugin.ts";

const lanewise: (typeof plugin)["vite"] = plugin.vite;
export default lanewise;
