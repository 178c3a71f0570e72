import type { Command } from "commander";

export function addTeamsCommand(_program: Command): void {}
