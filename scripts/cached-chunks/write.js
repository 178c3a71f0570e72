import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { transform } from "esbuild";

/**
 * Writes esbuild's ES module chunks as functions that load.js can run from V8's cache. Each of `entries` stays a
 * module that Node can import. The build needs `write: false` and `metafile: true`.
 */
export async function writeCachedChunks({ outputFiles, metafile }, entries) {
  const folder = dirname(outputFiles[0].path);
  mkdirSync(folder, { recursive: true });
  copyFileSync(new URL("load.js", import.meta.url), join(folder, "load.js"));
  for (const { path, text, hash } of outputFiles) {
    const name = basename(path, ".js");
    if (!entries.includes(name)) {
      writeFileSync(path, await asFunction(text));
      continue;
    }
    const body = `${name}-${Buffer.from(hash, "base64").toString("hex")}.js`;
    const { exports } = metafile.outputs[`${basename(folder)}/${name}.js`];
    writeFileSync(join(folder, body), await asFunction(text));
    writeFileSync(
      path,
      `import { load } from "./load.js";\nexport const { ${exports.join(", ")} } = load("./${body}");\n`,
    );
  }
}

async function asFunction(module) {
  const { code } = await transform(module, {
    format: "cjs",
    minifyWhitespace: true,
    lineLimit: 200,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__moduleUrl" },
  });
  return `(function (module, require, __moduleUrl) {"use strict";${code}\n})`;
}
