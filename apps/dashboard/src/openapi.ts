import { Failure, Lesson, Match, RunEvent, RunResult, ShownLesson, Verdict } from "@reflexion/core";
import * as z from "zod";
import { JobStatus } from "./api/tickets.ts";
import { type Endpoint, parametersIn } from "./endpoint.ts";
import { ErrorAnswer } from "./refusal.ts";

/** Schemas that several operations share, under the names that a generated client should give them. */
const SHARED = { Failure, Lesson, ShownLesson, Match, RunEvent, RunResult, JobStatus, Verdict, Error: ErrorAnswer };

/** Describes these endpoints in OpenAPI 3.1, from the very schemas that check their requests. */
export function openApiDocument(endpoints: readonly Endpoint[]) {
  const components = componentsOf(SHARED);
  const paths: Record<string, Record<string, unknown>> = {};
  for (const endpoint of endpoints) {
    const path = `/api${endpoint.path.replace(":id", "{id}")}`;
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(endpoint, components) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Reflexion", version: "1", description: "The failure vault, and runs." },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
    paths,
    components: { schemas: components.schemas(), securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}

function operationOf(endpoint: Endpoint, { refer }: ReturnType<typeof componentsOf>) {
  const { name, summary, body, answer, mediaType = "application/json" } = endpoint;
  const title = name.replace(/^./, (letter) => letter.toUpperCase());
  const content = { [mediaType]: refer(answer, `${title}Answer`) };
  return {
    operationId: name,
    summary,
    parameters: parametersOf(endpoint),
    requestBody: body && { required: true, content: { "application/json": refer(body, `${title}Body`) } },
    responses: {
      200: { description: "Done.", content },
      202: endpoint.isPending && { description: "Accepted, and not yet done.", content },
      default: { description: "Refused.", content: { "application/json": refer(ErrorAnswer, "Error") } },
    },
  };
}

function parametersOf({ path, query }: Endpoint) {
  const inPath = path.includes(":id") ? [{ name: "id", in: "path", required: true, schema: { type: "string" } }] : [];
  const inQuery = Object.entries(query ? parametersIn(query) : {});
  return [...inPath, ...inQuery.map(([name, schema]) => ({ name, in: "query", schema }))];
}

function componentsOf(shared: Record<string, z.ZodType>) {
  const registry = z.registry<{ id: string }>();
  const uri = (id: string) => `#/components/schemas/${id}`;
  for (const [id, schema] of Object.entries(shared)) registry.add(schema, { id });
  return {
    /** A schema keeps the first name that it is given. */
    refer(schema: z.ZodType, name: string) {
      const id = registry.get(schema)?.id ?? name;
      if (id === name) registry.add(schema, { id });
      return { schema: { $ref: uri(id) } };
    },
    schemas() {
      // As inputs, objects are left open, which is right for answers too: fields may be added.
      const { schemas } = z.toJSONSchema(registry, { uri, io: "input" });
      return Object.fromEntries(Object.entries(schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema]));
    },
  };
}
