/** It passed on Python 3.9. Its tests reach one of the three names that 3.10 removed. */
export const OUTDATED = {
  name: "settings",
  command: ["python3", "-m", "unittest"],
  files: {
    "merge.py": `from collections import Mapping, OrderedDict


def merged(base, extra):
    result = OrderedDict(base)
    for key, value in extra.items():
        is_nested = isinstance(value, Mapping) and key in base
        result[key] = merged(base[key], value) if is_nested else value
    return result
`,
    "report.py": `import collections

TITLE = "collections.Mapping is only text here"


def describe(value):
    if isinstance(value, collections.Mapping):
        return "a section"
    return "a list" if isinstance(value, collections.MutableSequence) else "a value"
`,
    "test_merge.py": `import unittest

from merge import merged


class Merge(unittest.TestCase):
    def test_keeps_what_a_section_had(self):
        result = merged({"db": {"port": 1}}, {"db": {"host": "a"}})
        self.assertEqual(result, {"db": {"port": 1, "host": "a"}})
`,
  },
};

// These two have nothing in common but a mistake. They need only Node.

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
