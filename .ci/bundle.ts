// Bundle the widgets' scripts and minify their stylesheets. With --check, only report stale files.
import { glob, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";

const SOURCE_DIRECTORY = path.join(import.meta.dirname, "../templates/scripts");
const OUTPUT_DIRECTORY = path.join(import.meta.dirname, "../templates/static");
const BANNER = "/* @generated from templates/scripts by `npm run bundle`. Do not edit. */\n";

const CLASS_BODY = /^(?:export )?(?:abstract )?class .*?^}/gms;
// Only camelCase members: a one-word name may also be a key of stored or JSON data.
const CLASS_MEMBER = /^ {2}(?:[a-z]+ )*([a-z]+[A-Z]\w*)/gm;
/** Their instances cross between bundles, which a browser may have cached from different releases. */
const SHARED_MODULES = ["rules/position.ts", "ui/review_controller.ts"];

/** Loaded by a script element, the worker exports its own source: see runtime/worker_client.ts. */
function wrapWorker(code: string): string {
  const exportSource = 'new CustomEvent("export",{detail:"("+runWorker+")()"})';
  const guard = `if(self.document)return document.currentScript.dispatchEvent(${exportSource});`;
  return `(function runWorker(){${guard}${code.trim()}})();\n`;
}

async function listClassMembers(patterns: string[]): Promise<Set<string>> {
  const names = new Set<string>();
  for await (const file of glob(patterns, { cwd: SOURCE_DIRECTORY })) {
    const source = await readFile(path.join(SOURCE_DIRECTORY, file), "utf8");
    for (const [body] of source.matchAll(CLASS_BODY)) {
      for (const [, name] of body.matchAll(CLASS_MEMBER)) names.add(name);
    }
  }
  return names;
}

/** Maps each output path to its content. */
async function createBundles(): Promise<Map<string, string>> {
  const members = await listClassMembers(["**/*.ts"]);
  const internalMembers = members.difference(await listClassMembers(SHARED_MODULES));
  const bundles = new Map<string, string>();
  // One build for each entry point, so that each gives the shortest names to its own members.
  for await (const entryPoint of glob(["widgets/*.ts", "game/*.css"], { cwd: SOURCE_DIRECTORY })) {
    const { outputFiles } = await build({
      entryPoints: [path.join(SOURCE_DIRECTORY, entryPoint)],
      bundle: true,
      minify: true,
      mangleProps: new RegExp(`^(${[...internalMembers].join("|")})$`),
      format: "iife",
      target: "es2023",
      write: false,
    });
    const [{ text }] = outputFiles;
    const outputPath = path.join(OUTPUT_DIRECTORY, entryPoint.replace(/\.ts$/, ".js"));
    const isWorker = path.basename(entryPoint) === "worker.ts";
    bundles.set(outputPath, BANNER + (isWorker ? wrapWorker(text) : text));
  }
  return bundles;
}

const bundles = await createBundles();
const existingPaths = await Array.fromAsync(glob(`${OUTPUT_DIRECTORY}/widgets/*`));
for (const outputPath of new Set([...bundles.keys(), ...existingPaths])) {
  const expected = bundles.get(outputPath);
  if (expected === (await readFile(outputPath, "utf8").catch(() => undefined))) continue;
  if (process.argv.includes("--check")) {
    console.error(`${path.relative(".", outputPath)} is out of date; run: npm run bundle`);
    process.exitCode = 1;
  } else {
    await (expected === undefined ? rm(outputPath) : writeFile(outputPath, expected));
  }
}
