import { stored } from "./stored.ts";

/** Not a cookie, since a browser sends those to every port of a host. */
export const token = stored("token");

/** The token in the address, which is taken out of it so that a copied link does not give it away. */
export function takeTokenFromAddress(): string | undefined {
  const given = tokenIn(location.href);
  if (given === undefined) return undefined;
  const address = new URL(location.href);
  address.searchParams.delete("token");
  address.hash = "";
  history.replaceState(null, "", address);
  return given;
}

export function tokenIn(url: string): string | undefined {
  if (!URL.canParse(url)) return undefined;
  const { hash, searchParams } = new URL(url);
  return new URLSearchParams(hash.slice(1)).get("token") ?? searchParams.get("token") ?? undefined;
}
