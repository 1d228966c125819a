/** Node's module hooks. They run on a thread of their own. */
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { emitModule } from "../output/module.ts";
import { cachedCompiler, describe, failureOf, sourceBehind } from "./shade-module.ts";

const compile = cachedCompiler(undefined);

export const resolve: ResolveHook = (specifier, context, nextResolve) => {
  const isBuiltName =
    /^\.\.?\/.*\.shade\.js$/.test(specifier) && context.parentURL?.startsWith("file:");
  const source = isBuiltName && sourceBehind(fileURLToPath(new URL(specifier, context.parentURL)));
  return nextResolve(source ? pathToFileURL(source).href : specifier, context);
};

export const load: LoadHook = (url, context, nextLoad) => {
  if (!url.startsWith("file:") || !new URL(url).pathname.endsWith(".shade")) {
    return nextLoad(url, context);
  }
  const compiled = compile(fileURLToPath(url));
  const failure = failureOf(compiled);
  if (failure) throw failure;
  for (const warning of compiled.diagnostics) process.emitWarning(describe(compiled, warning));
  return { format: "module", source: emitModule(compiled), shortCircuit: true };
};
