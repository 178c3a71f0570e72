export function kinds(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/));
}
