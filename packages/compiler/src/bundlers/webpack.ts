import { plugin } from "../plugins/plugin.ts";

export type { PluginOptions } from "../plugins/plugin.ts";

const lanewise: (typeof plugin)["webpack"] = plugin.webpack;
export default lanewise;
