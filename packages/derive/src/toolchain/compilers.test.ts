import { expect, test } from "vitest";
import { advised } from "../../../../test/support/advice.ts";
import { folder } from "../../../../test/support/folders.ts";
import { needs } from "../../../../test/support/tools.ts";
import { toolchainSource } from "./source.ts";

/** As an editor on Windows saves it, which moves every byte offset. */
const saved = (lines) => `\uFEFF${lines.join("\r\n")}\r\n`;

test("rustc's suggestions are sorted by what they write, and cargo is asked once", async (context) => {
  needs(context, "cargo", "--version");
  const root = folder({
    "Cargo.toml": '[workspace]\nmembers = ["one"]\nresolver = "2"\n',
    "one/Cargo.toml": '[package]\nname = "one"\nversion = "0.1.0"\nedition = "2021"\n',
    "one/src/other.rs": "pub fn z(_: HashMap<u8, u8>) {}\n",
    "one/src/lib.rs": saved([
      'pub fn a() -> String { let _s = "é😀"; "a" }',
      "pub fn b(_: HashMap<u8, u8>, _: HashMap<u8, u8>) {}",
      "pub fn c() -> Ordering { 1.cmp(&2) }",
      "pub fn d(count: u8) -> u8 { cuont }",
      "pub fn e(v: Vec<u8>) -> usize { v.lenght() }",
      "pub fn f(x: u64) -> u8 { x }",
      "pub fn g(x: Option<u8>) -> u8 { match x { Some(y) => y } }",
      "pub fn h(v: Vec<u8>) { v.push(1); }",
      "pub fn i() { h() }",
      "mod other;",
    ]),
  });
  const { editsAt, offersAt, asked } = await advised(context, toolchainSource, root, ["cargo", "test", "-q"], "one");
  const at = (line) => offersAt(`one/src/lib.rs:${line}`);

  expect(await at(1)).toEqual(['migration: pub fn a() -> String { let _s = "é😀"; "a".to_string() }']);
  const use = "use std::collections::HashMap;";
  expect(await at(2)).toEqual([`migration: ${use} | ${use}`, `migration: ${use}`]);
  expect(await at(3)).toEqual(["guess: use std::cmp::Ordering;", "guess: use std::sync::atomic::Ordering;"]);
  expect(await at(4)).toEqual(["migration: pub fn d(count: u8) -> u8 { count }"]);
  expect(await at(5)).toEqual(["guess: pub fn e(v: Vec<u8>) -> usize { v.len() }"]);
  expect(await at(6)).toEqual(["guess: pub fn f(x: u64) -> u8 { x.try_into().unwrap() }"]);
  expect(await at(7)).toEqual([]);
  expect(await at(8)).toEqual(["migration: pub fn h(mut v: Vec<u8>) { v.push(1); }"]);
  expect(await at(9)).toEqual([]);
  // A guess waits for a person only if it is not the project's own.
  expect((await editsAt("one/src/lib.rs:6"))[0].origin).toMatchObject({ source: "toolchain", isForeign: true });
  expect(asked).toHaveLength(1);
});

test("a denied warning is mended only by a fix that does not silence it", async (context) => {
  needs(context, "cargo", "--version");
  const root = folder({
    "lib.rs": '#![deny(warnings)]\nuse std::fmt;\npub fn a(unused: u8) {}\npub fn b() { "1".parse::<u8>(); }\n',
  });
  const { editsAt } = await advised(context, toolchainSource, root, ["rustc", "--crate-type=lib", "lib.rs"]);
  const [dropped] = await editsAt("lib.rs:2");
  expect([dropped.origin.kind, dropped.changes["lib.rs"].includes("fmt")]).toEqual(["migration", false]);
  expect([await editsAt("lib.rs:3"), await editsAt("lib.rs:4")]).toEqual([[], []]);
});

test("Go's imports are those of the packages that have what the file uses", async (context) => {
  needs(context, "go", "version");
  const root = folder({
    "go.mod": "module example.com/m\n\ngo 1.22\n",
    "internal/money/money.go": "package money\n\nconst Cent = 1\n",
    "a.go": saved([
      "package m",
      "",
      "import (",
      '\t"fmt"',
      '\t"os"',
      ")",
      "",
      "var a = rand.Intn(2)",
      "var b = template.HTMLEscapeString",
      "var c = money.Cent",
      "var d = user.Name",
      'var é = fmt.sprint("sprint")',
    ]),
  });
  const { editsAt, offersAt } = await advised(context, toolchainSource, root, ["go", "build", "./..."]);
  expect((await editsAt("a.go:5"))[0].changes["a.go"]).toContain('import (\n\t"fmt"\n)\n');
  expect(await offersAt("a.go:8")).toEqual(['migration: \t"math/rand"']);
  expect(await offersAt("a.go:9")).toEqual(['guess: \t"html/template"', 'guess: \t"text/template"']);
  expect(await offersAt("a.go:10")).toEqual(['migration: \t"example.com/m/internal/money"']);
  expect(await offersAt("a.go:11")).toEqual([]);
  expect(await offersAt("a.go:12")).toEqual(['migration: var é = fmt.Sprint("sprint")']);
});

test("go vet's fix is made for the finding at hand and no other", async (context) => {
  needs(context, "go", "version");
  const root = folder({
    "go.mod": "module m\n\ngo 1.24\n",
    "a.go": saved([
      "package m // é😀",
      'import "fmt"',
      "func A(s string) { fmt.Printf(s) }",
      "func B(n int) string { return string(n) }",
    ]),
  });
  const { offersAt } = await advised(context, toolchainSource, root, ["go", "vet", "./..."]);
  expect(await offersAt("a.go:3")).toEqual(['migration: func A(s string) { fmt.Printf("%s", s) }']);
  expect(await offersAt("a.go:4")).toEqual([
    "guess: func B(n int) string { return fmt.Sprint(n) }",
    "guess: func B(n int) string { return string(rune(n)) }",
  ]);
});
