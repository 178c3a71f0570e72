import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Problem } from "@reflexion/core";
import type { Handler } from "hono";
import { getMimeType } from "hono/utils/mime";

const FOLDER = fileURLToPath(new URL("web", import.meta.url));

/** Serves the built page. It is read whole at the start, so no request ever names a path on the disk. */
export function webFiles(): Handler {
  if (!existsSync(join(FOLDER, "index.html"))) {
    return () => {
      const hint = "Install Reflexion again; in a clone, run: npm install";
      throw new Problem("blocked", "not-built", "The web page is missing from this installation.", hint);
    };
  }
  const page = readFileSync(join(FOLDER, "index.html"), "utf8");
  const names = readdirSync(join(FOLDER, "assets"));
  const assets = new Map(names.map((name) => [`/assets/${name}`, readFileSync(join(FOLDER, "assets", name))]));

  return (c) => {
    const asset = assets.get(c.req.path);
    if (asset) {
      // An asset's name holds a hash of its content.
      c.header("cache-control", "max-age=31536000, immutable");
      return c.body(asset, 200, { "content-type": getMimeType(c.req.path) ?? "application/octet-stream" });
    }
    if (c.req.path.startsWith("/assets/")) return c.notFound();
    // Every other address is a view, which the page itself draws.
    return c.html(page, 200, { "cache-control": "no-cache" });
  };
}
