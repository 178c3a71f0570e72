// Copied to dist/. It loads the bundle's chunks in far less time than Node's own loader would: no resolution, no
// waiting on the disk, and V8's compiled code is kept between runs in dist/cache/, as Python keeps __pycache__.

if (!process.getBuiltinModule) {
  throw new Error(`Reflexion needs Node 20.19, 22.3 or a later one, and this is ${process.version}.`);
}

// `import` would first read every export of these modules, which loads several more.
const { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { Script } = process.getBuiltinModule("node:vm");

const FOLDER = import.meta.dirname;
const CACHE = `${FOLDER}/cache/${process.version}-${process.arch}`;

const requireOutside = createRequire(import.meta.url);
const loaded = new Map();
const uncached = new Map();

/** The chunks' `require`. */
export function load(name) {
  if (name.startsWith("file:")) return importOutside(name);
  if (!name.startsWith("./")) return requireOutside(name);
  if (!loaded.has(name)) {
    const module = { exports: {} };
    compile(name.slice(2)).runInThisContext()(module, load, import.meta.url);
    loaded.set(name, module.exports);
  }
  return loaded.get(name);
}

/** Each `import(url)` has become `then(() => copyOf(require(url)))`. A promise would not survive that copy. */
function importOutside(url) {
  // biome-ignore lint/suspicious/noThenProperty: it is meant to be awaited.
  return { then: (resolve, reject) => import(url).then(resolve, reject) };
}

/** A chunk's name holds a hash of its text, and V8 rejects code from another build of itself, so none is stale. */
function compile(name) {
  const filename = `${FOLDER}/${name}`;
  const cachedData = existsSync(`${CACHE}/${name}`) ? readFileSync(`${CACHE}/${name}`) : undefined;
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(name, script);
  return script;
}

// At the end, since by then V8 has also compiled the functions that were called.
process.once("exit", () => {
  try {
    for (const [name, script] of uncached) {
      const partial = `${CACHE}/${name}.${process.pid}`;
      mkdirSync(CACHE, { recursive: true });
      writeFileSync(partial, script.createCachedData());
      renameSync(partial, `${CACHE}/${name}`);
    }
  } catch {
    // An installation that is read-only works all the same, a little slower.
  }
});
