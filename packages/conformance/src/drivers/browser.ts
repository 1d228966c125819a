import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, relative } from "node:path";
import type { Plugin } from "esbuild";
import type { Browser, Page } from "playwright-core";
import { findChromium } from "./locate.ts";

export interface PageOptions {
  /** The page's module, in TypeScript or JavaScript. */
  readonly code: string;
  /** The folder from which `code` imports. */
  readonly resolveDir: string;
  /** Serves the page cross-origin isolated, which shared memory needs. */
  readonly isolated?: boolean;
  /** More headers on every response, such as a content security policy. */
  readonly headers?: Readonly<Record<string, string>>;
  /** More files to serve, by path: `{ "/worker.js": text }`. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  readonly plugins?: readonly Plugin[];
  /** `false` hides WebGPU's adapter, as on a machine that has none. */
  readonly webgpu?: boolean;
}

export interface OpenPage {
  readonly page: Page;
  /** The paths that the browser has asked for so far, in order. */
  readonly requests: readonly string[];
  /** Calls a function that the module exports. Arguments and result are copied. */
  call<Result>(name: string, ...parameters: unknown[]): Promise<Result>;
  close(): Promise<void>;
}

type Files = ReadonlyMap<string, string | Uint8Array>;

const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
// Without Vulkan for the compositor too, presenting a WebGPU canvas loses the device.
const SOFTWARE_WEBGPU = [
  "--enable-unsafe-webgpu",
  "--use-webgpu-adapter=swiftshader",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
];
const ISOLATION = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** Headless Chromium, with WebGL2 and WebGPU in software. */
export async function launchChromium(options: Pick<PageOptions, "webgpu"> = {}): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  const webgpu = options.webgpu === false ? [] : SOFTWARE_WEBGPU;
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-quic", ...SOFTWARE_WEBGL, ...webgpu],
  });
}

/** Bundles a module, with code splitting, and loads it from 127.0.0.1 in headless Chromium. */
export async function openPage(options: PageOptions): Promise<OpenPage> {
  const files = new Map([
    ["/", "<!doctype html>"],
    ...(await bundle(options)),
    ...Object.entries(options.files ?? {}),
  ]);
  const requests: string[] = [];
  const headers = { ...(options.isolated && ISOLATION), ...options.headers };
  const server = await serve(files, headers, requests);

  let browser: Browser | undefined;
  const close = async () => {
    await browser?.close();
    server.close();
  };
  try {
    browser = await launchChromium(options);
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    const module =
      await page.evaluateHandle<Record<string, (...all: unknown[]) => unknown>>(
        'import("/main.js")',
      );
    const call = <Result>(name: string, ...parameters: unknown[]) =>
      module.evaluate((exported, call) => exported[call.name]!(...call.parameters), {
        name,
        parameters,
      }) as Promise<Result>;
    return { page, requests, call, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function bundle({ code, resolveDir, plugins = [] }: PageOptions): Promise<Files> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    stdin: { contents: code, resolveDir, loader: "ts" },
    bundle: true,
    splitting: true,
    format: "esm",
    entryNames: "main",
    outdir: resolveDir,
    write: false,
    plugins: [...plugins],
    logLevel: "silent",
  });
  return new Map(outputFiles.map((file) => [`/${relative(resolveDir, file.path)}`, file.contents]));
}

async function serve(
  files: Files,
  headers: Readonly<Record<string, string>>,
  requests: string[],
): Promise<Server> {
  const server = createServer(({ url = "/" }, response) => {
    requests.push(url);
    const body = files.get(url);
    const type = extname(url) === ".js" ? "text/javascript" : "text/html";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
