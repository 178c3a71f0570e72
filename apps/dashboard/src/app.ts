import type { Reflexion } from "@reflexion/engine";
import { Hono } from "hono";
import * as z from "zod";
import type { Access } from "./access.ts";
import { lessonEndpoints } from "./api/lessons.ts";
import { runEndpoints } from "./api/runs.ts";
import { vaultEndpoints } from "./api/vault.ts";
import { type Endpoint, endpoint, respond } from "./endpoint.ts";
import { contentPolicy, launchOnce, ownSiteOnly, tokenHoldersOnly } from "./guards.ts";
import { openApiDocument } from "./openapi.ts";
import { answerTo, Refusal, SEE_OPENAPI } from "./refusal.ts";
import type { RunQueue } from "./run-queue.ts";
import { webFiles } from "./web-files.ts";

interface Parts {
  reflexion: Reflexion;
  access: Access;
  /** Absent when runs are not allowed. */
  queue: RunQueue | undefined;
  warn(message: string): void;
}

export function createApp({ reflexion, access, queue, warn }: Parts): Hono {
  const app = new Hono({ strict: false });
  app.use(contentPolicy, ownSiteOnly(access));
  app.use("/api/*", tokenHoldersOnly(access));
  app.route(
    "/api",
    apiOf([...vaultEndpoints(reflexion), ...lessonEndpoints(reflexion), ...runEndpoints(reflexion, queue)]),
  );
  app.get("/launch/:code", launchOnce(access));
  app.get("*", webFiles());
  app.onError((error, c) => {
    const { status, body } = answerTo(error);
    if (status === 500) warn(`${c.req.method} ${c.req.path} failed: ${body.error.message}`);
    return c.json(body, status);
  });
  return app;
}

function apiOf(operations: readonly Endpoint[]): Hono {
  const describing = endpoint({
    name: "describe",
    summary: "This document",
    method: "GET",
    path: "/openapi.json",
    answer: z.looseObject({ openapi: z.string() }),
    call: async () => openApiDocument(endpoints),
  });
  const endpoints: Endpoint[] = [...operations, describing];

  const api = new Hono();
  api.use((c, next) => {
    c.header("cache-control", "no-store");
    return next();
  });
  for (const operation of endpoints) api.on(operation.method, operation.path, (c) => respond(c, operation));
  for (const path of new Set(endpoints.map((operation) => operation.path))) {
    const methods = endpoints.filter((operation) => operation.path === path).map(({ method }) => method);
    api.all(path, (c) => {
      c.header("allow", methods.join(", "));
      throw new Refusal("wrong-method", `${c.req.path} does not take ${c.req.method}.`, `Use ${methods.join(" or ")}.`);
    });
  }
  api.all("*", (c) => {
    throw new Refusal("not-found", `There is no ${c.req.path}.`, SEE_OPENAPI);
  });
  return api;
}
