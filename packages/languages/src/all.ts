import type { Language } from "@reflexion/core";
import { go } from "./go/index.ts";
import { javascript } from "./javascript/index.ts";
import { python } from "./python/index.ts";
import { rust } from "./rust/index.ts";
import { typescript } from "./typescript/index.ts";

export const languages: readonly Language[] = [python, javascript, typescript, go, rust];
