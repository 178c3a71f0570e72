import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { type Environment, Problem } from "@reflexion/core";

/** Who may talk to the server. */
export interface Access {
  token: string;
  /** Can be traded for the token, once. */
  launchCode: string;
  /** What a request's Host may be. Ports are left out, since a tunnel or a container changes them. */
  names: ReadonlySet<string>;
  /** The name that the printed URL uses. */
  ownName: string;
  isLoopback: boolean;
}

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];
const EVERY_ADDRESS = ["0.0.0.0", "[::]"];

export function accessFor(host: string, allowHosts: readonly string[], env: Environment): Access {
  const listening = givenName(host, "--host");
  const isEverywhere = EVERY_ADDRESS.includes(listening);
  const own = isEverywhere ? ownAddresses() : [listening];
  return {
    token: fixedToken(env) ?? newSecret(),
    launchCode: newSecret(),
    names: new Set([...LOOPBACK, ...own, ...allowHosts.map((name) => givenName(name, "--allow-host"))]),
    ownName: isEverywhere ? "127.0.0.1" : listening,
    isLoopback: LOOPBACK.includes(listening) || /^127(?:\.\d+){3}$/.test(listening),
  };
}

/** The name in `name`, `name:port` or a bare IPv6 address, spelled as a URL spells it. */
export function hostName(authority: string): string | undefined {
  const url = `http://${isIPv6(authority) ? `[${authority}]` : authority}`;
  return /^[\w.:[\]-]+$/.test(authority) && URL.canParse(url) ? new URL(url).hostname : undefined;
}

/** Takes as long however much of the guess is right. */
export function isSameSecret(guess: string, secret: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(guess), digest(secret));
}

function givenName(text: string, flag: string): string {
  const name = hostName(text);
  if (name) return name;
  const hint = "Give a name or an address alone, with no scheme, path or wildcard.";
  throw new Problem("usage", "bad-host", `${flag} cannot be "${text}".`, hint);
}

function ownAddresses(): string[] {
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return interfaces.flatMap(({ address }) => hostName(address) ?? []);
}

function fixedToken({ REFLEXION_TOKEN }: Environment): string | undefined {
  const token = REFLEXION_TOKEN?.trim();
  if (!token) return undefined;
  if (/^[!-~]+$/.test(token)) return token;
  const message = "REFLEXION_TOKEN holds a space or a character that an HTTP header cannot carry.";
  throw new Problem("usage", "bad-token", message, "Make one with: openssl rand -hex 24");
}

function newSecret(): string {
  return randomBytes(24).toString("hex");
}
