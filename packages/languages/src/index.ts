import type { Language } from "@reflexion/core";
import { javascript } from "./javascript/index.ts";
import { python } from "./python/index.ts";

export const languages: readonly Language[] = [python, javascript];
