import { once } from "node:events";
import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { dashboardOf, importLessons, traceback } from "../../../test/support/dashboard.ts";
import { folder, read, repository } from "../../../test/support/folders.ts";
import { clockFix, clockProject, UNITTEST } from "../../../test/support/projects.ts";
import { replyWith } from "../../../test/support/server.ts";
import { user } from "../../../test/support/user.ts";

const GETARGSPEC = {
  output: traceback("AttributeError: module 'inspect' has no attribute 'getargspec'"),
  advice: "Call inspect.getfullargspec.",
};

test("answers as the commands do", async () => {
  const me = await user({ coder: [replyWith(clockFix("timer"))] });
  const project = repository(clockProject("timer"));
  const run = (await me.fix(project, UNITTEST)).json;
  await importLessons(me, [GETARGSPEC]);
  const { call } = await dashboardOf(me);

  const commands = {
    "/api/lessons?q=getargspec": ["vault", "search", "getargspec"],
    "/api/lessons?limit=1&offset=1&language=": ["vault", "list", "--limit", "1", "--offset", "1"],
    "/api/failures": ["vault", "failures"],
    "/api/stats": ["vault", "stats"],
    "/api/runs": ["runs", "list"],
    [`/api/runs/${run.id.slice(0, 6)}`]: ["runs", "show", run.id],
  };
  for (const [path, command] of Object.entries(commands)) {
    expect((await call(`GET ${path}`)).json, path).toEqual((await me.reflexion(project, ...command, "--json")).json);
  }
  const recalled = (await call("POST /api/recall", { output: GETARGSPEC.output })).json;
  expect(recalled.matches.map(({ advice }) => advice)).toEqual([GETARGSPEC.advice]);
  expect((await call("GET /api/lessons?q=404")).json.total).toBe(0);
  const { events } = (await call(`GET /api/runs/${run.id}`)).json;
  expect((await call(`GET /api/runs/${run.id}/events?from=2`)).json.events).toEqual(events.slice(2));
});

test("refuses each bad request with a cause and a next step, and keeps running", async () => {
  const { call, origin } = await dashboardOf(await user());
  const job = { task: "Print 1." };
  const refusals = [
    [401, "bad-token", "GET /api/lessons", undefined, { authorization: "Bearer wrong" }],
    [401, "bad-token", "GET /api/openapi.json", undefined, { authorization: "" }],
    [403, "foreign-host", "GET /api/lessons", undefined, { host: "elsewhere.example" }],
    [403, "foreign-host", "GET /", undefined, { host: "localhost.elsewhere.example" }],
    [403, "foreign-origin", "POST /api/recall", { output: "" }, { origin: "http://127.0.0.1:1" }],
    [403, "foreign-origin", "GET /api/stats", undefined, { origin: "null" }],
    [403, "runs-not-allowed", "POST /api/runs", job],
    [403, "runs-not-allowed", "POST /api/runs?wait=true", "{"],
    [403, "runs-not-allowed", "POST /api/runs/any/cancel"],
    [400, "bad-request", "POST /api/recall", "{"],
    [400, "bad-request", "POST /api/recall"],
    [400, "bad-request", "POST /api/recall", { output: 5 }],
    [400, "bad-request", "GET /api/lessons?limit=-1"],
    [400, "bad-request", "GET /api/runs?offset=many"],
    [400, "bad-request", "GET /api/failures?category=weather"],
    [400, "bad-request", "PATCH /api/lessons/any", { origin: "verified" }],
    [404, "not-found", "GET /api/runs/absent"],
    [404, "not-found", "GET /api/failures/%E0%A4%A"],
    [404, "not-found", "DELETE /api/lessons/absent"],
    [404, "not-found", "GET /api/lessons/absent/export"],
    [404, "not-found", "GET /api/nothing"],
    [405, "wrong-method", "GET /api/recall"],
    [413, "too-large", "POST /api/recall", { output: "x".repeat(5 * 2 ** 20) }],
    [413, "too-large", "POST /api/recall", "x".repeat(5 * 2 ** 20), { "transfer-encoding": "chunked" }],
  ];
  for (const [status, code, line, body, headers] of refusals) {
    const error = { code, message: expect.stringMatching(/\w/), hint: expect.stringMatching(/\w/) };
    expect(await call(line, body, { headers }), line).toMatchObject({ status, json: { version: 1, error } });
  }
  expect((await call("GET /api/stats", undefined, { headers: { origin } })).status).toBe(200);
});

test("serves the page at every view's address, under a content security policy", async () => {
  const { call } = await dashboardOf(await user());
  const page = await call("GET /lessons/any", undefined, { headers: { authorization: "" } });
  expect(page.text).toContain("<script");
  expect(page.headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  expect((await call("GET /assets/..%2F..%2Fcli.js")).status).toBe(404);
  expect((await call("GET /launch/guess")).headers.location).toBe("/");
});

test("describes itself in valid OpenAPI", async () => {
  const { json } = await (await dashboardOf(await user())).call("GET /api/openapi.json");
  const validator = new Validator();
  expect(await validator.validate(json)).toEqual({ valid: true });
  const { paths } = validator.resolveRefs();
  expect(paths["/api/recall"].post.requestBody.content["application/json"].schema.required).toEqual(["output"]);
  expect(paths["/api/lessons"].get.parameters.map(({ name }) => name)).toContain("q");
});

test("takes a fixed token and further host names, and stops cleanly", async () => {
  const me = await user();
  me.env.REFLEXION_TOKEN = "fixed+token/=";
  const { call, token, origin, child } = await dashboardOf(me, "--allow-host", "Host.Docker.Internal");
  expect([token, new URL(origin).hostname]).toEqual(["fixed+token/=", "127.0.0.1"]);
  expect((await call("GET /api/runs", undefined, { headers: { host: "host.docker.internal:80" } })).status).toBe(200);

  const second = await me.reflexion(folder(), "dashboard", "--no-open", "--json", "--port", new URL(origin).port);
  expect([second.code, second.json.error.code]).toEqual([2, "port-taken"]);
  const wildcard = await me.reflexion(folder(), "dashboard", "--no-open", "--json", "--allow-host", "*");
  expect([wildcard.code, wildcard.json.error.code]).toEqual([2, "bad-host"]);

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("gives the browser a link that works once, and never the token", async () => {
  const me = await user();
  const opener = '#!/bin/sh\necho "$1" > "$(dirname "$0")/opened"\n';
  const desktop = folder({ "xdg-open": opener, open: opener, opened: "" });
  for (const name of ["xdg-open", "open"]) chmodSync(join(desktop, name), 0o755);
  Object.assign(me.env, { PATH: desktop + delimiter + me.env.PATH, REFLEXION_TOKEN: "the-token" });
  me.start(folder(), ["dashboard", "--port", "0"]);
  await expect.poll(() => read(desktop, "opened"), { timeout: 60_000 }).toMatch(/\/launch\/\w+\n$/);

  const follow = async () => (await fetch(read(desktop, "opened"), { redirect: "manual" })).headers.get("location");
  expect([await follow(), await follow()]).toEqual(["/#token=the-token", "/"]);
});
