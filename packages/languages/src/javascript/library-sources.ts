import type { LibrarySources } from "@reflexion/core";
import script from "./locate.cjs?raw";

const NODE = ["node", "--input-type=commonjs", "-e", script];

export const librarySources: LibrarySources = {
  locate: (name) => [...NODE, "locate", ...name],
  locateFile: (path) => [...NODE, "file", path],
  describe: (name) => [...NODE, "describe", ...name],
  installedUnder: /^(?:.*\/)?node_modules\//,
  mayDefine: (word) =>
    `(function\\*?|class|const|let|var|interface|type|enum) +${word}\\b|^\\s*(\\w+ +)*${word}[(<:]|\\.${word} *= `,
};
