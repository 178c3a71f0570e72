export { coder } from "./coder.ts";
export { severalDrafts } from "./drafts.ts";
export { showFiles } from "./show-files.ts";
