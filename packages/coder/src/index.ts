export { coder } from "./coder.ts";
export { severalDrafts } from "./drafts.ts";
export { mainCodeOf, withoutScraps } from "./new-program.ts";
export { showFiles } from "./show-files.ts";
