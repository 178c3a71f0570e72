export { coder } from "./coder.ts";
export { showFiles } from "./show-files.ts";
