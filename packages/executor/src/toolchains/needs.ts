import type { Needs } from "@reflexion/core";
import { languages } from "@reflexion/languages";

/** Of C compilers, version managers and the like, which a check in any language may start. */
const COMMON: Needs = {
  programs: ["cc", "make"],
  // A JDK, and Homebrew.
  marks: ["jmods", "Cellar"],
  stores: [
    { variable: "PLAYWRIGHT_BROWSERS_PATH", usual: ".cache/ms-playwright", programs: ["."] },
    { variable: "ASDF_DATA_DIR", usual: ".asdf", programs: ["installs", "plugins", "lib"] },
    { variable: "MISE_DATA_DIR", usual: ".local/share/mise", programs: ["installs"] },
    { usual: ".", settings: [".tool-versions"] },
  ],
  variables: oneOf(
    "LANG LANGUAGE LC_\\w+ TZ USER LOGNAME SHELL EDITOR VISUAL PAGER SOURCE_DATE_EPOCH",
    "CI CONTINUOUS_INTEGRATION GITHUB_ACTIONS GITLAB_CI DEBUG APP_ENV",
    "TERM COLORTERM COLUMNS LINES NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE",
    "LD_LIBRARY_PATH LIBRARY_PATH CPATH PKG_CONFIG_PATH CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS",
    "JAVA_HOME DEVELOPER_DIR SDKROOT MACOSX_DEPLOYMENT_TARGET OMP_NUM_THREADS OPENBLAS_NUM_THREADS MKL_NUM_THREADS",
  ),
  libraryPaths: ["LD_LIBRARY_PATH", "JAVA_HOME"],
  noInstalling: {},
  offline: {},
};

/** Those of every language at once, since one check may run several. */
export const NEEDS: readonly Needs[] = [...new Set(languages.map(({ needs }) => needs)), COMMON];

function oneOf(...lines: string[]): RegExp {
  return new RegExp(`^(?:${lines.join(" ").replaceAll(" ", "|")})$`);
}
