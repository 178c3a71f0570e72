// Usage: locate NAME_PART... | file PATH | describe NAME_PART...   Only `describe` loads, and only a built-in module.
const fs = require("node:fs");
const path = require("node:path");
const { isBuiltin } = require("node:module");

const [action, name, ...members] = process.argv.slice(1);

/** A link that leaves node_modules leads to somebody's own project. */
function show(file) {
  if (fs.existsSync(file) && fs.realpathSync(file).includes("/node_modules/")) console.log(file);
}

function locate(root) {
  const folder = path.join(root, name);
  const manifest = path.join(folder, "package.json");
  const { types, typings, main } = fs.existsSync(manifest) ? JSON.parse(fs.readFileSync(manifest, "utf8")) : {};
  const entries = [main, `${main}.js`, "index.js", types, typings].filter((entry) => entry && !entry.includes(".."));
  const files = [`${folder}.js`, ...entries.map((entry) => path.join(folder, entry))];
  const entry = files.find((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
  for (const place of [entry, folder, path.join(root, "@types", name)]) if (place) show(place);
}

/** A value, such as process.env, could be private. */
function describe() {
  const found = members.reduce((owner, member) => owner[member], require(name));
  if (typeof found === "function") console.log(String(found));
  else if (members.length === 0) console.log(`It has: ${Object.keys(found).join(", ")}`);
}

const roots = module.paths.filter((root) => fs.existsSync(root));
if (action === "file") for (const root of roots) show(path.join(root, name));
else if (action === "locate" && !isBuiltin(name)) roots.forEach(locate);
else if (action === "describe" && isBuiltin(name)) describe();
