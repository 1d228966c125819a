import { plugin } from "../plugins/plugin.ts";

export type { PluginOptions } from "../plugins/plugin.ts";

const lanewise: (typeof plugin)["rspack"] = plugin.rspack;
export default lanewise;
