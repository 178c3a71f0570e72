import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { scriptedModels, serve } from "../../../test/support/server.ts";
import { parseSpec, providerFor } from "./index.ts";
import { hubOf } from "./local/hub.ts";
import { networkOf } from "./network.ts";

const contextWith = (settings) => ({
  setting: (name) => settings[name] && { value: settings[name], source: "a test" },
});

function ask(spec, settings, signal = new AbortController().signal) {
  const provider = providerFor(parseSpec(spec, "--model"), contextWith(settings));
  return provider.complete({ prompt: () => "Hello.", maxOutputTokens: 100, temperature: 0, signal, notify() {} });
}

/** A proxy that opens no tunnel. `asked` is the first request for one. */
async function tunnelWatcher() {
  const server = createServer().listen(0, "127.0.0.1");
  server.on("connect", (_, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { host: `127.0.0.1:${server.address().port}`, asked: once(server, "connect").then(([request]) => request) };
}

/** The same server, by a name that is not taken for this machine's. */
const ALIAS = "[::ffff:7f00:1]";
const aliasOf = (origin) => origin.replace("127.0.0.1", ALIAS);
/** A server that answers only if the proxy is passed over. */
const remote = async () => aliasOf(await serve((_, response) => response.end("origin")));

test("a model is asked through HTTP_PROXY", async () => {
  // A request to a proxy names the whole address, so the scripted server can stand in for one.
  const [proxy, origin] = [await scriptedModels({ any: ["Done."] }), await remote()];
  const { text } = await ask("openai:any", { OPENAI_BASE_URL: origin, http_proxy: proxy.url });
  expect([text, proxy.requests[0].path]).toEqual(["Done.", `${origin}/chat/completions`]);
});

test.for(["GROQ_BASE_URL", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "OLLAMA_HOST"])(
  "%s is reached by a tunnel through HTTPS_PROXY, with its password",
  async (name) => {
    const [kind] = name.split("_");
    const [{ host, asked }, target] = [await tunnelWatcher(), new URL(await remote()).host];
    const settings = { [name]: `https://${target}`, [`${kind}_API_KEY`]: "key", HTTPS_PROXY: `me:secret@${host}` };
    const enough = new AbortController();
    const answer = ask(`${kind.toLowerCase()}:any`, settings, enough.signal).catch(() => {});
    const { url, headers } = await asked;
    enough.abort();
    await answer;
    expect([url, headers["proxy-authorization"]]).toEqual([target, `Basic ${btoa("me:secret")}`]);
  },
);

test("a download goes through the proxy, and a failure names it", async () => {
  const [proxy, hub] = [await serve((request, response) => response.end(request.url)), await remote()];
  const signal = new AbortController().signal;
  const plain = hubOf("a/b", contextWith({ HF_ENDPOINT: hub, HTTP_PROXY: proxy }));
  expect(await (await plain.open("m.gguf", 0, signal)).text()).toBe(`${hub}/a/b/resolve/main/m.gguf`);

  const { host } = await tunnelWatcher();
  const secure = hubOf("a/b", contextWith({ HF_ENDPOINT: hub.replace("http", "https"), HTTPS_PROXY: host }));
  await expect(secure.list(signal)).rejects.toMatchObject({ hint: expect.stringContaining("HTTPS_PROXY in a test") });
});

test("this machine and the hosts in NO_PROXY are reached directly, however long the wait", async () => {
  const HTTP_PROXY = await serve((_, response) => response.end("proxy"));
  const origin = await serve((_, response) => response.end("origin"));
  const get = async (url, NO_PROXY, seconds) =>
    (await networkOf(contextWith({ HTTP_PROXY, NO_PROXY }))(seconds)(url)).text();
  const alias = aliasOf(origin);
  const answers = [get(origin), get(origin, undefined, 900), get(alias), get(alias, `a.test, ${ALIAS}`)];
  expect(await Promise.all(answers)).toEqual(["origin", "origin", "proxy", "origin"]);
});

test("a proxy's address that is none is named at once, without its password", async () => {
  const settings = { OPENAI_BASE_URL: await remote(), HTTP_PROXY: "me:secret@not a host" };
  await expect(ask("openai:any", settings)).rejects.toThrow(/^HTTP_PROXY in a test is not the address[^@]*$/);
});
