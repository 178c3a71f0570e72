import { type Rule, saying } from "../rules.ts";

const COMPILER: Rule[] = [
  {
    message:
      /^(?:no required module provides|missing go\.sum entry|cannot find (?:module|package)|package \S+ is not in)/,
    category: "import",
    identity: "names",
  },
  {
    message: /^("\S+") imported (?:as \w+ )?and not used/,
    category: "import",
    identity: "wording",
    gist: "imported and not used",
    suggestion: "Remove the import of $1, or use it.",
  },
  {
    message: /^declared and not used: (\w+)|^(\w+) declared (?:and|but) not used/,
    category: "name",
    identity: "wording",
    gist: "declared and not used",
    suggestion: "Use $1$2, or remove it.",
  },
  {
    message: /^undefined: (\S+)/,
    category: "name",
    identity: "names",
    suggestion: "Declare or import $1, or correct its spelling.",
  },
  {
    message: /undefined \(type (.+) has no field or method (\w+)/,
    category: "name",
    identity: "names",
    gist: "type $1 has no field or method $2",
    suggestion: "$1 has no $2. Correct the name, or add it to the type.",
  },
  {
    message: /^non-constant format string in call to/,
    category: "format",
    identity: "wording",
    gist: "non-constant format string",
    suggestion: 'Pass the text as an argument, after the format "%s".',
  },
  {
    message: /^(\S+) format (%\S+) has arg .* of wrong type (\S+)/,
    category: "format",
    identity: "wording",
    gist: "format $2 has an argument of type $3",
  },
  { message: /^\S+ (?:call has|call needs|arg list ends with|format %)/, category: "format", identity: "wording" },
  {
    message:
      /does not implement \S+ \((?:method (\w+) has (pointer receiver)|(missing method|wrong type for method) (\w+))/,
    category: "type",
    identity: "wording",
    gist: "does not implement an interface: $2$3",
    suggestion: "The value does not implement the interface: see its method $1$4 ($2$3).",
  },
  {
    message: /^multiple-value .* in single-value context/,
    category: "type",
    identity: "wording",
    gist: "multiple-value in single-value context",
  },
  {
    message: /^cannot use .*? \((?:.* of (?:\w+ )?type (.+?)|(untyped \w+) constant.*?)\) as (\S+) value/,
    category: "type",
    identity: "wording",
    gist: "cannot use $1$2 as $3",
    suggestion: "This is $1$2 where $3 is needed. Convert it, or correct the declared type.",
  },
  {
    message: /\((mismatched types .+ and .+)\)$/m,
    category: "type",
    identity: "wording",
    gist: "$1",
    suggestion: "Go converts nothing by itself: convert one side ($1).",
  },
  {
    message: /^assignment mismatch: (\d+) variables? but .* (\d+) values?/,
    category: "type",
    identity: "wording",
    gist: "assignment mismatch",
    suggestion: "Take all $2 values on the left, and handle the error if one is an error.",
  },
  { message: /^(not enough|too many) arguments in call to (\S+)/, category: "type", identity: "names" },
  {
    message: /^cannot assign to struct field .* in map/,
    category: "type",
    identity: "wording",
    gist: "cannot assign to struct field in map",
  },
  { message: /^\S+ (passes|copies) lock/, category: "type", identity: "wording", gist: "$1 lock by value" },
  { message: /^syntax error|^expected /, category: "syntax", identity: "symptom" },
  { message: /^missing return|^no new variables/, category: "syntax", identity: "wording" },
];

const MODULES: Rule[] = [
  {
    message:
      /^invalid go version '[\d.]+': must match format|^unknown directive: (?:toolchain|tool|godebug)$|^unknown block type: tool/,
    category: "format",
    identity: "wording",
    gist: "go.mod is written for a newer Go",
    suggestion: "This go.mod is written for a newer Go than the one that reads it. Upgrade Go.",
  },
  {
    message: /requires go >= (\S+)|^download go(\S+) .*toolchain not available/,
    category: "format",
    identity: "wording",
    gist: "a newer Go is required",
    suggestion: "Install Go $1$2 or later, or let Go fetch it: give go.mod a full version and set GOTOOLCHAIN=auto.",
  },
  {
    message: /missing go\.sum entry|^updates to go\.mod needed/,
    category: "import",
    identity: "wording",
    gist: "go.mod is not tidy",
    suggestion: "Run go mod tidy.",
  },
  { message: /^inconsistent vendoring/, category: "import", identity: "wording", suggestion: "Run go mod vendor." },
  {
    message: /go\.mod file not found|cannot find main module/,
    category: "io",
    identity: "wording",
    suggestion: "Run the command inside the module's folder, or make one with go mod init.",
  },
  {
    message: /@/,
    category: "import",
    identity: "names",
    suggestion: "Check this module's path and version in go.mod.",
  },
  { category: "syntax", identity: "wording" },
];

const PANICS: Rule[] = [
  {
    message: /^assignment to entry in nil map/,
    category: "type",
    identity: "wording",
    suggestion: "Create the map with make before writing to it.",
  },
  {
    message: /nil pointer dereference/,
    category: "type",
    identity: "symptom",
    suggestion: "A pointer here is nil. Find where it should have been set, and check the error returned beside it.",
  },
  { message: /^runtime error: (?:index|slice bounds) out of range/, category: "lookup", identity: "symptom" },
  { message: /divide by zero/, category: "arithmetic", identity: "symptom" },
  { message: /^interface conversion/, category: "type", identity: "wording" },
  { message: /^stack overflow/, category: "recursion", identity: "symptom" },
  { message: saying(/out of memory/), category: "memory", identity: "symptom" },
  { message: /^test timed out/, category: "timeout", identity: "symptom" },
  {
    message: /^all goroutines are asleep/,
    category: "timeout",
    identity: "wording",
    suggestion: "Look for a channel that nothing sends on, receives from or closes.",
  },
  {
    message: /^concurrent map /,
    category: "logic",
    identity: "wording",
    suggestion: "Guard the map with a sync.Mutex.",
  },
  { message: /^(?:dial|listen) (?:tcp|udp)/, category: "network", identity: "wording" },
  { message: /no such file or directory|permission denied/, category: "io", identity: "symptom" },
];

export const RULES: readonly Rule[] = [
  { type: /^TestFailure$/, category: "logic", identity: "symptom" },
  ...MODULES.map((rule) => ({ ...rule, type: /^module$/ })),
  ...COMPILER.map((rule) => ({ ...rule, type: /^compile$/ })),
  { type: /^compile$/, category: "type", identity: "wording" },
  ...PANICS,
  { category: "logic", identity: "wording" },
];
