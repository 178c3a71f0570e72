import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { redactorFor } from "./redactor.ts";

const random = (length) => "k3Qx9Zp7Lm2Vb8Tn".repeat(9).slice(0, length);
const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
const pemBody = pem.split("\n")[1];

test.for([
  ["a GitHub token", `ghp_${random(36)}`, "token is %s."],
  ["a Groq key", `gsk_${random(52)}`, 'client = Groq("%s")'],
  ["a Stripe key", `sk_live_${random(24)}`, "charge with %s"],
  ["an npm token", `npm_${random(36)}`, "_authToken=%s"],
  ["an AWS key id", `AKIA${random(16).toUpperCase()}`, "id %s"],
  ["a URL's password", "p@ss-word", "could not reach redis://:%s@cache:6379/0"],
  ["a bearer token", random(30), "Authorization: Bearer %s"],
  ["a password in source", random(14), 'DB_PASSWORD = "%s"'],
  ["a private key", pemBody, pem.replace(pemBody, "%s")],
  ["a private key in JSON", pemBody, JSON.stringify(pem).replace(pemBody, "%s")],
  ["the value of a secret variable", "correct horse", "login failed for %s"],
])("%s is hidden, and comes back unchanged", ([, secret, template]) => {
  const redactor = redactorFor([{ MAIL_PASSWORD: "correct horse" }]);
  const text = `before\n${template.replace("%s", secret)}\nafter`;
  const hidden = redactor.hide(text);
  expect(hidden).not.toContain(secret);
  expect(hidden).toMatch(/^before\n[\s\S]*\nafter$/);
  expect(redactor.restore(hidden)).toBe(text);
  expect(JSON.stringify(redactor.hideIn({ deep: [text] }))).not.toContain(secret);
});

test.for([
  "def test_a_rather_long_name_for_a_test_2(): pass",
  'token = "identifier"',
  'url = f"postgres://{user}:{password}@{host}/db"',
  "commit 3f786850e387550fdab836ed7e6dc881de23001b at http://localhost:8080/a@b",
  "reading /etc/keys/service",
])("ordinary text is left alone: %s", (text) => {
  expect(redactorFor([{ SSH_KEY_PATH: "/etc/keys/service", USE_TOKEN: "true" }]).hide(text)).toBe(text);
});

test("a password that was seen in a URL is hidden when it stands alone", () => {
  const redactor = redactorFor([]);
  redactor.hide("mysql://root:s3same-street@db");
  expect(redactor.hide("denied: s3same-street")).toBe("denied: __SECRET_1__");
});

test("a reply cannot ask for a secret that no prompt held", () => {
  const redactor = redactorFor([{ API_KEY: "0123456789" }]);
  expect(redactor.hideIn("0123456789 and __SECRET_1__")).toBe("__SECRET__ and __SECRET__");
  expect(redactor.restore("__SECRET_1__")).toBe("__SECRET_1__");
});

test.for([
  ["Tr0ub4dor&3", "DB_PASSWORD = '%s'"],
  ["hunter2", 'db_password: str = "%s"'],
  ["opensesame", 'PASSWORD        = "%s"'],
  ["opensesame", 'config["password"] = "%s"'],
  ["correct horse battery", "connect(host, passwd='%s')"],
  ["opensesame", "{ user: 'mail', pass: '%s' }"],
  [random(16), "TOKEN = os.environ.get('TOKEN', '%s')"],
  ["opensesame", 'os.getenv("DB_PASS", default="%s")'],
  ["opensesame", 'os.getenv("DB_PASS") or "%s"'],
  [random(16), 'const apiKey = process.env.API_KEY ?? "%s";'],
  ["opensesame", 'password: SecretStr = Field(default="%s")'],
  ["opensesame", 'dbPassword := "%s"'],
  ["opensesame", 'var password string = "%s"'],
  ["opensesame", 'const PASSWORD: &str = "%s";'],
  ["opensesame", 'env::var("MYSQL_PWD").unwrap_or("%s")'],
  ["opensesame", 'source.setPassword("%s");'],
  ["django-insecure-#k(2x!q@9z^b", "SECRET_KEY = (\n    '%s'\n)"],
  ["hunter2!", "  password: %s"],
  ["hunter2", "Server=db;Password=%s;Pooling=true"],
])("the password %s is hidden in: %s", ([secret, template]) => {
  const redactor = redactorFor([]);
  const text = template.replace("%s", secret);
  expect(redactor.hide(text)).toBe(template.replace("%s", "__SECRET_1__"));
  expect(redactor.restore(redactor.hide(text))).toBe(text);
});

test.for([
  'password = os.environ["DB_PASSWORD"]',
  'password = form.get("password")',
  'password = os.getenv("DB_PW")',
  'password = getpass("Password: ")',
  'errors = {"password": "This field is required."}',
  'fields = ["password", "email"]',
  'compass = "north"',
  'pwd = "/srv/app"',
  "login(password=password1)",
  "password: Base64Str",
  'password = "${DB_PASSWORD}"',
])("no password is seen in: %s", (text) => {
  expect(redactorFor([]).hide(text)).toBe(text);
});

test.for([
  ["DB_PASS", "hunter2"],
  ["PGPASSWORD", "opensesame"],
  ["MYSQL_PWD", "opensesame"],
  ["STRIPE", random(24)],
])("the value of %s is hidden wherever it stands", ([name, value]) => {
  expect(redactorFor([{ [name]: value, PWD: "/srv/application" }]).hide(`${value} /srv/application`)).toBe(
    "__SECRET_1__ /srv/application",
  );
});
