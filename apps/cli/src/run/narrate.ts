import {
  type EventOf,
  type Evidence,
  type Failure,
  headline,
  type Match,
  type Role,
  type Step,
  type TimedEvent,
  type Verdict,
} from "@reflexion/core";
import { counted, duration, indented, oneLine } from "../terminal/format.ts";
import type { Style } from "../terminal/style.ts";
import { summariseStep } from "./steps.ts";

/** The width of the mark and the role, which a step's further lines are indented by. */
const MARGIN = 12;

const FINDERS = { model: "coder", lesson: "vault", library: "library", toolchain: "toolchain" } as const;

const PASSES: Record<Evidence, string> = {
  tests: "the tests passed",
  "generated-tests": "the generated tests passed",
  output: "it printed the expected output",
  schema: "it fits the schema",
  "exit-code": "it exited with 0",
};

/** Tells a run's story, a line or so for each event that is worth one. It is the same live and in `runs show`. */
export function narrator(style: Style, width: number): (event: TimedEvent) => string | undefined {
  const marks = { plain: style.dim("·"), good: style.green("✓"), bad: style.red("✗"), odd: style.yellow("!") };
  let stepStartedAt = 0;
  let tokens = 0;
  const toldLessons = new Set<string>();

  function step(
    mark: keyof typeof marks,
    role: Role | (typeof FINDERS)[Step["source"]],
    text: string,
    at?: number,
  ): string {
    const costs =
      at === undefined ? [] : [duration(at - stepStartedAt), ...(tokens > 0 ? [counted(tokens, "token")] : [])];
    const suffix = costs.length > 0 ? `  ${costs.join(" · ")}` : "";
    const room = Math.max(40, width - MARGIN - suffix.length);
    return `${marks[mark]} ${style.bold(role.padEnd(9))} ${oneLine(text, room)}${style.dim(suffix)}`;
  }
  const detail = (text: string) => style.dim(indented(text, MARGIN));
  function judged(verdict: Verdict, at: number): string {
    const line = step(verdict.kind === "passed" ? "good" : "bad", "evaluator", describeVerdict(verdict), at);
    const findings = verdict.kind === "passed" ? (verdict.findings ?? []) : [];
    return [line, ...findings.map((finding) => `${style.yellow("warning:")} ${describeFinding(finding)}`)].join("\n");
  }
  /** Many failures may recall one lesson. */
  function recalled(match: Match | undefined): string | undefined {
    if (!match || toldLessons.has(match.id)) return undefined;
    toldLessons.add(match.id);
    return step("plain", "vault", `recalled ${match.id}: ${match.advice}`);
  }

  return (event) => {
    switch (event.type) {
      case "working":
        stepStartedAt = event.at;
        tokens = 0;
        return undefined;
      case "model-called":
        tokens += event.tokens.input + event.tokens.output;
        return event.role === "coder" ? step("plain", "coder", describeReply(event), event.at) : undefined;
      case "tests-written":
        return `${step("plain", "planner", `wrote ${event.path}`, event.at)}\n${detail(event.text)}`;
      case "planned":
        return step("plain", "planner", event.plan.replace(/^- /gm, ""), event.at);
      case "checked":
      case "rechecked":
        return judged(event.verdict, event.at);
      case "attempted": {
        const found = event.candidate.source === "replay" ? event.candidate.steps : [];
        const lines = found.map((each) => step("plain", FINDERS[each.source], summariseStep(each)));
        return [...lines, judged(event.verdict, event.at)].join("\n");
      }
      case "looked":
        return event.looks.map((look) => step("plain", event.role, describeLook(look))).join("\n");
      case "produced":
        return step("good", "executor", `the program made ${event.files.join(", ")}`);
      case "consulted":
        return step("plain", "library", event.text);
      case "recalled":
        return recalled(event.matches[0]);
      case "replayed":
        return step(
          event.helped ? "good" : "odd",
          "vault",
          `replayed ${event.lessonId}${event.helped ? "" : " in vain"}`,
        );
      case "diagnosed":
        return step("plain", "reflector", `${event.diagnosis.cause} ${event.diagnosis.strategy}`, event.at);
      case "refused":
        return step("odd", "evaluator", `reply refused: ${event.reason.replace(/ [^.]*:\n```.*/s, "")}`);
      case "repeated":
        return step("odd", "evaluator", "the same code as before, so it is not run again");
      case "restarted":
        return step("odd", "planner", `starting afresh: ${event.reason}`);
      case "reviewed":
        return step(
          event.approved ? "good" : "bad",
          "evaluator",
          `${event.approved ? "approved" : "vetoed"}: ${event.reason}`,
          event.at,
        );
      case "disputed":
        return step(
          "odd",
          "planner",
          `${event.dropped ? "dropped" : "stands by"} ${event.assertion}: ${event.reason}`,
          event.at,
        );
      case "escalated":
        return step("odd", "coder", `${event.model} takes over: ${event.reason}`);
      case "resumed":
        return step("plain", "executor", `resumed${event.hint ? `, with the hint: ${event.hint}` : ""}`);
      case "learned":
        return step("good", "vault", `learned ${event.lessonIds.join(", ")}`);
      case "waiting":
        return `${marks.odd} ${event.ms > 0 ? `waiting ${duration(event.ms)}` : "trying again"}: ${oneLine(event.reason, 160)}`;
      case "warning":
        return `${style.yellow("warning:")} ${event.message}`;
      case "started":
      case "derived":
      case "held":
      case "salvaged":
      case "inspected":
      case "progress":
      case "applied":
      case "undone":
      case "finished":
        return undefined;
    }
  };
}

export function describeVerdict(verdict: Verdict): string {
  if (verdict.kind === "blocked") return verdict.reason;
  const { passed = 0, failed = 0 } = verdict.counts ?? {};
  if (verdict.kind === "passed") return passed > 0 ? `${counted(passed, "test")} passed` : PASSES[verdict.evidence];
  const score = failed > 0 ? `${passed} of ${passed + failed} passed; ` : "";
  return `${score}${headline(verdict.failures[0])}`;
}

function describeFinding(finding: Failure): string {
  return `${headline(finding)} ${finding.suggestion} To count this as a failure, add --fail-on ${finding.category}`;
}

/** An answer that starts with the path that was asked for need not repeat it. */
function describeLook({ request, answer }: EventOf<"looked">["looks"][number]): string {
  const [, path, rest] = /^(\S+), (.*)/.exec(answer) ?? [];
  return `${request}: ${path && request.includes(path) ? rest : answer}`;
}

/** The sentence that opens a reply, or else its size. */
function describeReply({ reply }: EventOf<"model-called">): string {
  if (/^(?:READ|FIND) /m.test(reply) && !/^(?:```|~~~)/m.test(reply)) return "asks to look";
  const [prose = "", ...blocks] = reply.split(/^(?:```|~~~).*$/m);
  const sentence = blocks.length > 0 ? prose.trim().split("\n", 1)[0] : undefined;
  return sentence?.includes(" ")
    ? sentence
    : `wrote ${counted((blocks[0] ?? prose).trim().split("\n").length, "line")}`;
}
