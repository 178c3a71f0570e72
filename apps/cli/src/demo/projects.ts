// Two small projects that have nothing in common but a mistake. They need only Node.

const MANIFEST = '{ "type": "module" }\n';

export const TEACHER = {
  name: "greeter",
  command: ["node", "greet.js"],
  files: {
    "package.json": MANIFEST,
    "greeting.txt": "Good morning",
    "greet.js": `import { readFileSync } from "node:fs";

const here = __dirname;
console.log(readFileSync(here + "/greeting.txt", "utf8"));
`,
  },
  edit: { path: "greet.js", find: "__dirname", replacement: "import.meta.dirname" },
};

export const PUPIL = {
  name: "blog",
  command: ["node", "--test"],
  files: {
    "package.json": MANIFEST,
    "posts/first.md": "# Why __dirname went away\n",
    "src/posts.js": `import fs from "node:fs";
import path from "node:path";

export const FEATURED = "Why __dirname went away";

export function postNames() {
  const folder = path.resolve(__dirname, "../posts");
  return fs.readdirSync(folder).map((file) => path.parse(file).name);
}
`,
    "posts.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { postNames } from "./src/posts.js";

test("lists the posts", () => assert.deepEqual(postNames(), ["first"]));
`,
  },
};
