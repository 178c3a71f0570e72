import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Serves on loopback until the test ends, and gives the origin. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A Chat Completions server with a queue of replies for each model name; a queue's last reply repeats.
 * A reply is its text, `{ text, finish }`, `{ status, error, headers, body }`, `{ stall: true }`,
 * or a function that gives one from the prompt and the request.
 */
export async function scriptedModels(queues = {}) {
  const requests = [];
  const url = await serve(async (request, response) => {
    response.setHeader("content-type", "application/json");
    if (request.method === "GET") return response.end(JSON.stringify({ data: [{ id: "model-on-offer" }] }));
    const body = JSON.parse(await text(request));
    const prompt = body.messages.map((message) => message.content).join("\n");
    requests.push({ ...body, prompt, path: request.url, headers: request.headers });
    const queue = queues[body.model] ?? ["Think it through again."];
    const next = queue.length > 1 ? queue.shift() : queue[0];
    const reply = typeof next === "function" ? await next(prompt, body) : next;
    respond(response, prompt, typeof reply === "string" ? capped(reply, body) : reply);
  });
  const prompts = (model) => requests.filter((request) => request.model === model).map(({ prompt }) => prompt);
  return { url, requests, prompts, queues };
}

/** As a real server does, it stops at the request's limit. */
function capped(text, { max_tokens, max_completion_tokens }) {
  const longest = (max_completion_tokens ?? max_tokens) * 4;
  return text.length > longest ? { text: text.slice(0, longest), finish: "length" } : { text };
}

function respond(response, prompt, { text = "", finish = "stop", status = 200, error, headers, body, stall }) {
  response.writeHead(status, headers);
  if (stall) return response.write("{");
  if (status !== 200) return response.end(body ?? JSON.stringify({ error }));
  const [input, output] = [prompt, text].map(({ length }) => Math.ceil(length / 4));
  const choices = [{ index: 0, message: { role: "assistant", content: text }, finish_reason: finish }];
  const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
  response.end(JSON.stringify({ id: "scripted", object: "chat.completion", choices, usage }));
}

/** A coder's reply that gives each file whole. */
export function replyWith(files, cause = "The code mishandles this input.") {
  const blocks = Object.entries(files).map(([path, code]) => `${path}\n\`\`\`\n${code.trimEnd()}\n\`\`\``);
  return [cause, ...blocks].join("\n\n");
}
