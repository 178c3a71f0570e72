export { lessonsFrom } from "./lessons.ts";
export { recallFor } from "./recall.ts";
export { reflect } from "./reflect.ts";
export { triedIn } from "./tried.ts";
