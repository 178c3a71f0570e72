export const AGENTS = ["claude", "codex", "gemini"] as const;
export type AgentName = (typeof AGENTS)[number];

export function isAgent(name: string | undefined): name is AgentName {
  return AGENTS.some((agent) => agent === name);
}
