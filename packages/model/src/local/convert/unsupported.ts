import { Problem } from "@reflexion/core";

export function unsupported(reason: string): Problem {
  const hint = "Use a GGUF build of it, as local:OWNER/NAME/FILE.gguf or local:PATH.";
  return new Problem("usage", "model-not-convertible", `This model cannot be converted: ${reason}.`, hint);
}
