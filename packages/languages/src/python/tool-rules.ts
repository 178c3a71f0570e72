import type { Rule } from "../rules.ts";
import { missingPlugin } from "./plugins.ts";
import { DEPRECATION } from "./warnings.ts";

// What the tools around a program report: pytest, pip, linters and Streamlit. And warnings.

const OBEY = "Change this line as the linter's rule asks.";

export const TOOL_RULES: readonly Rule[] = [
  { type: DEPRECATION, message: /^[^\n]*?(?:['"`]\w|\w[._]\w|\(\))/, category: "deprecation", identity: "names" },
  { type: DEPRECATION, category: "deprecation", identity: "wording" },
  { type: /Warning$/, message: /^[^\n]*\bdeprecated\b/, category: "deprecation", identity: "names" },
  {
    when: (error) => missingPlugin(error) !== undefined,
    category: "import",
    identity: "names",
    suggestion: "This belongs to a pytest plugin that is not installed.",
  },
  {
    type: /^UsageError$/,
    message: /^(?:unrecognized arguments|Unknown config option): (.+)/,
    category: "format",
    identity: "names",
    suggestion:
      "pytest does not know $1. Install the plugin that adds it, or correct the command or pytest's settings.",
  },
  {
    message: /^This app has encountered an error\. The original error message is redacted/,
    category: "unknown",
    identity: "symptom",
    suggestion: "Streamlit hides the message from visitors. Read it in the app's logs.",
  },
  {
    type: /^PipError$/,
    message: /^(?:Could not find a version that satisfies the requirement|No matching distribution found for) (\S+)/,
    category: "import",
    identity: "names",
    gist: "No matching distribution found for $1",
    suggestion:
      "No release of $1 fits this Python and platform. Check its name, and which versions of Python it supports.",
  },
  {
    type: /^PipError$/,
    message: /^externally-managed-environment/,
    category: "io",
    identity: "names",
    suggestion: "This Python belongs to the system. Install into a virtual environment: python3 -m venv .venv",
  },
  {
    type: /^PipError$/,
    category: "import",
    identity: "names",
    suggestion: "Ask for releases that fit each other and this Python, or install what the build needs.",
  },
  { type: /^(?:invalid-syntax|E999|E0001)$/, category: "syntax", identity: "symptom" },
  { type: /^(?:F821|E0602)$/, category: "name", identity: "names" },
  { type: /^(?:F40\d|I00\d|E40[12]|W0611)$/, category: "import", identity: "wording", gist: "", suggestion: OBEY },
  // Any other code names one mistake.
  {
    type: /^[A-Z]+\d{3,4}$/,
    category: "format",
    identity: "wording",
    gist: "",
    suggestion: OBEY,
  },
];
