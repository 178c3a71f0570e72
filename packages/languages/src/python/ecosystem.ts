import { join } from "node:path";
import { type AsksLibraries, anyOf, type Ecosystem, type Installer } from "@reflexion/core";
import { isBuiltIn } from "./built-ins.ts";
import facts from "./facts.py?raw";
import { misindentedLines } from "./indentation.ts";
import { installed, librariesIn } from "./libraries.ts";
import { librarySources } from "./library-sources.ts";
import { surplusIn } from "./missing.ts";
import { needs } from "./needs.ts";
import { RUNNERS, unwrap } from "./runners.ts";

const INSTALLER: Installer = {
  identify: ["python3", "-Ic", "import sys, sysconfig; print(sys.implementation.cache_tag, sysconfig.get_platform())"],
  // An environment that uv made has no pip. -I keeps a pip.py in the user's folder from being run.
  install: (folder, hasProgram) => [
    ...(hasProgram("uv") ? ["uv", "pip", "install", "--python", "python3"] : ["python3", "-Im", "pip", "install"]),
    ...["--target", folder],
  ],
  use: (folder) => ({ prepend: { PYTHONPATH: folder, PATH: join(folder, "bin") }, links: {} }),
};

export const ecosystem: Ecosystem & AsksLibraries = {
  runners: RUNNERS,
  unwrap,
  manifests: {
    lists: /^(?:(?:.*[-_])?(?:requirements|constraints).*\.(?:txt|in)|environment\.ya?ml)$/,
    settings: /^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$/,
    locks: /^(?:uv|poetry|pdm|Pipfile|pixi)\.lock$/,
  },
  installed,
  needs,
  librariesIn,
  librarySources,
  surplusIn,
  libraryReader: async () => (await import("./reader.ts")).reader,
  adviser: async () => (await import("./ruff.ts")).advise,
  installer: INSTALLER,
  misindentedLines,
  isBuiltIn,
  tools: [
    { name: "python", command: ["python3", "--version"], hint: "Install Python 3 to write or repair Python." },
    {
      name: "pytest",
      command: ["python3", "-m", "pytest", "--version"],
      hint: "For pytest files: python3 -m pip install pytest",
    },
  ],
  loosenings: anyOf(
    /\b(?:allow_pickle|shell|trust_remote_code|resolve_entities|allow_dangerous\w*)\s*=\s*(?:True|1)\b/,
    /\b(?:verify\w*|\w*_verify|ssl|check_hostname|weights_only|autoescape|safe_mode|usedforsecurity)["']?\s*[=:]\s*(?:False|0)\b/,
    /\b(?:yaml\.|Loader\s*=\s*)C?(?:Full)?Loader\b|\bfull_load|\bCERT_NONE\b|\bAutoAddPolicy\b|\bfully_trusted/,
    /\bCERT_OPTIONAL\b|SECLEVEL=[01]|\bOP_LEGACY_SERVER_CONNECT\b|\bMAX_IMAGE_PIXELS\s*=\s*None|\b0o?777\b/,
    /(?<![\w.])(?:eval|exec|mark_safe)\(|\bcsrf_exempt\b|\b(?:pickle|dill|marshal)\.loads?\b|\bos\.(?:system|popen)\b/,
  ),
  tracer: () => import("./tracer.ts"),
  factsProbe: (folder) => ({
    files: { [`${folder}/sitecustomize.py`]: facts },
    env: (root) => ({ PYTHONPATH: `${root}/${folder}` }),
  }),
};
