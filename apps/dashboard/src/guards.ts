import type { Handler, MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { type Access, hostName, isSameSecret } from "./access.ts";
import { Refusal } from "./refusal.ts";

/** The page may load and call nothing but this server, and the browser refuses to turn any string into markup. */
export const contentPolicy = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    fontSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    requireTrustedTypesFor: ["'script'"],
  },
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
});

/** Keeps out other sites: Host shows one that has pointed its own name at this machine, and Origin one that has not. */
export function ownSiteOnly({ names }: Access): MiddlewareHandler {
  return (c, next) => {
    const host = c.req.header("host") ?? "";
    const name = hostName(host);
    if (!name || !names.has(name)) {
      const hint = `If that name is yours, start the dashboard with: --allow-host ${name ?? "NAME"}`;
      throw new Refusal("foreign-host", `This server does not answer to the name "${host}".`, hint);
    }
    const origin = c.req.header("origin");
    if (origin !== undefined && !isOriginOf(host, origin)) {
      const hint = "Call it from a program, or from the dashboard's own page.";
      throw new Refusal("foreign-origin", `A page from ${origin} may not call this server.`, hint);
    }
    return next();
  };
}

export function tokenHoldersOnly({ token }: Access): MiddlewareHandler {
  return (c, next) => {
    const given = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    if (given && isSameSecret(given, token)) return next();
    c.header("www-authenticate", "Bearer");
    const hint = 'Send "Authorization: Bearer TOKEN", with the token from the URL that reflexion dashboard printed.';
    throw new Refusal("bad-token", given ? "That token is wrong." : "The request has no token.", hint);
  };
}

/** Sends the first browser that brings the launch code to the page with the token, and any other without it. */
export function launchOnce({ launchCode, token }: Access): Handler {
  let isSpent = false;
  return (c) => {
    if (isSpent || !isSameSecret(c.req.param("code") ?? "", launchCode)) return c.redirect("/");
    isSpent = true;
    return c.redirect(`/#token=${encodeURIComponent(token)}`);
  };
}

/** Either scheme will do, since a proxy may add TLS. */
function isOriginOf(host: string, origin: string): boolean {
  return ["http", "https"].some((scheme) => origin === `${scheme}://${host.toLowerCase()}`);
}
