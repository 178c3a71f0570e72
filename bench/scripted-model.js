import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A model on loopback that answers each request's body at once. `env` points `--model groq:scripted` at it. */
export async function scriptedModel(replyTo) {
  const server = createServer(async (request, response) => {
    const message = { role: "assistant", content: replyTo(await text(request)) };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason: "stop" }] }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const env = { GROQ_API_KEY: "scripted", GROQ_BASE_URL: `http://127.0.0.1:${server.address().port}` };
  return { env, close: () => server.close() };
}

export function replyWith(path, code) {
  return `It is wrong.\n\n${path}\n\`\`\`python\n${code}\`\`\``;
}
