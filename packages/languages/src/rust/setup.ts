import type { Setup } from "@reflexion/core";

const HARNESS = ".reflexion/tests.rs";
const CARGO = ["--offline", "--quiet"];

export function runSetup(program: string): Setup {
  return {
    command: ["cargo", "run", ...CARGO],
    files: { "Cargo.toml": manifest(target("[[bin]]", "solution", program)) },
  };
}

/** Tests may use the program as a crate, declare it as a module, or just call its functions. */
export function testSetup(path: string, text: string, program: string): Setup {
  const name = program.replace(/\.rs$/, "").replace(/\W/g, "_");
  const command = ["cargo", "test", ...CARGO, "--test", "checks"];
  const hasTests = /#\[(?:\w+::)?test\b/.test(text);
  const files = hasTests ? {} : { [path]: `${text}\n#[test]\nfn plain_assertions() {\n    main()\n}\n` };
  const withManifest = (...targets: string[]) => ({ ...files, "Cargo.toml": manifest(...targets) });

  if (text.includes(`mod ${name};`) || text.includes(`"${program}"`)) {
    return { command, files: withManifest(target("[[test]]", "checks", path)) };
  }
  if (text.includes(`${name}::`)) {
    return { command, files: withManifest(target("[lib]", name, program), target("[[test]]", "checks", path)) };
  }
  const include = (file: string) => `include!(${JSON.stringify(`../${file}`)});`;
  const harness = `#![allow(unused)]\n${include(program)}\nmod checks {\n    use super::*;\n    ${include(path)}\n}\n`;
  // The filter leaves out any tests that the program brings for itself.
  return {
    command: [...command, "checks::"],
    files: { ...withManifest(target("[[test]]", "checks", HARNESS)), [HARNESS]: harness },
  };
}

export function generatedTests(program: string, assertions: string): { path: string; text: string } {
  return {
    path: program.replace(/\.rs$/, "_test.rs"),
    text: `#[test]\nfn examples() {\n${assertions.replace(/^/gm, "    ")}\n}\n`,
  };
}

/** The empty workspace keeps cargo from looking for one in the folders above. */
function manifest(...targets: string[]): string {
  return ['[package]\nname = "solution"\nversion = "0.0.0"\nedition = "2021"\n', "[workspace]\n", ...targets].join(
    "\n",
  );
}

function target(header: string, name: string, path: string): string {
  return `${header}\nname = "${name}"\npath = ${JSON.stringify(path)}\n`;
}
