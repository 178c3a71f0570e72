import type { Reflexion } from "@reflexion/engine";
import type { Endpoint } from "../endpoint.ts";

export function vaultEndpoints(_reflexion: Reflexion): Endpoint[] {
  return [];
}
