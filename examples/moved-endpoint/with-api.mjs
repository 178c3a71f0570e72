// Runs a command while a small API is up, with SHOP_URL and SHOP_TOKEN set.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

const token = randomBytes(16).toString("hex");

function answer({ url, headers }) {
  if (headers.authorization !== `Bearer ${token}`) return [401, { error: "Send the bearer token." }];
  if (url === "/v1/prices") {
    return [410, { error: "Moved to /v2/products, which answers {products: [{name, cents}]}." }];
  }
  if (url !== "/v2/products") return [404, { error: "No such endpoint." }];
  const products = [
    { name: "coffee", cents: 520 },
    { name: "tea", cents: 340 },
  ];
  return [200, { products }];
}

const server = createServer((request, response) => {
  const [status, body] = answer(request);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const [program, ...args] = process.argv.slice(2);
const env = { ...process.env, SHOP_URL: `http://127.0.0.1:${server.address().port}`, SHOP_TOKEN: token };
const [code] = await once(spawn(program, args, { env, stdio: "inherit" }), "exit");
process.exit(code ?? 1);
