import type { Setup } from "@reflexion/core";

const RENAMED_TESTS = "reflexion_checks_test.go";
const MAIN_AS_TEST = "reflexion_main_test.go";

/** Files are named one by one, which needs no go.mod. */
export function testSetup(path: string, text: string, program: string): Setup {
  const command = (...tests: string[]) => ["go", "test", "-v", "-vet=off", program, ...tests];
  const hasTests = /^func (?:Test|Example)/m.test(text);
  if (hasTests && path.endsWith("_test.go")) return { command: command(path), files: {} };

  // Go takes tests only from a file named *_test.go. The directive keeps the user's name in what it prints.
  const renamed = `//line ${path}:1:1\n${hasTests ? text : text.replace(/^func main\(/m, "func plainAssertions(")}`;
  if (hasTests) return { command: command(RENAMED_TESTS), files: { [RENAMED_TESTS]: renamed } };
  const caller = `${/^package \w+/m.exec(text)?.[0] ?? "package main"}

import "testing"

func TestAssertions(t *testing.T) { plainAssertions() }
`;
  return { command: command(RENAMED_TESTS, MAIN_AS_TEST), files: { [RENAMED_TESTS]: renamed, [MAIN_AS_TEST]: caller } };
}

export function generatedTests(program: string, assertions: string): { path: string; text: string } {
  const text = `package main

import (
	"fmt"
	"testing"
)

func TestSolution(t *testing.T) {
${assertions.replace(/^/gm, "\t")}
}

// Values are compared as printed, so that a nil slice equals an empty one.
func assert[T any](t *testing.T, got, want T) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}
`;
  return { path: program.replace(/\.go$/, "_test.go"), text };
}
