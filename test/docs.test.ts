import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const manual = readdirSync(join(checkout, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const textOf = (page) => readFileSync(join(checkout, page), "utf8");
const linksIn = (page) => [...textOf(page).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => link);

function anchorsIn(page) {
  const headings = textOf(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(checkout, target)) && (!anchor || anchorsIn(target).includes(anchor));
}

test.for(["README.md", ...manual])("every link in %s leads somewhere", (page) => {
  expect(linksIn(page).filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  expect(manual.filter((page) => !linksIn("README.md").includes(page))).toEqual([]);
});
