// Loaded with --require. Tells the recorder where each test starts and ends.
// Every runner waits for something between one test and the next, so each callback is a chance to ask which is running.

const { createHook } = require("node:async_hooks");
const { EventEmitter } = require("node:events");
const { appendFileSync } = require("node:fs");
const vm = require("node:vm");
const request = require("./request.json");
const recorder = require("./trace-recorder.cjs");

// Tests fake the clock.
const { bigint: now } = process.hrtime;
const report = `${recorder.ROOT}${request.reportsIn}/${process.pid}`;
/** Tells a process that a failing test starts whose work it is doing. */
const PARENT_TEST = "REFLEXION_TRACED_TEST";

const nodeTests = new Map();
let announced;
let newestContext;
let jestState;
let current;
let open;
let secondsLeft = request.seconds;

// `node --test` itself has no inspector. The processes that it starts for the test files do.
if (!process.execArgv.includes("--test")) {
  recorder.start();
  if (process.env[PARENT_TEST] || request.watched.length === 0) begin(process.env[PARENT_TEST] ?? null, true);
  else watchRunners();
  process.on("exit", end);
}

function watchRunners() {
  const { emit } = EventEmitter.prototype;
  EventEmitter.prototype.emit = function (...args) {
    const [event, test] = args;
    // Mocha's runner announces each test as it runs. So does a suite, as it is declared.
    if ((event === "test" || event === "test end") && this.runTests && test?.fullTitle) {
      announced = event === "test" ? test.fullTitle() : undefined;
      look();
    }
    return emit.apply(this, args);
  };

  // Jest gives each test file a context of its own.
  const { createContext } = vm;
  vm.createContext = (...args) => {
    const context = createContext(...args);
    newestContext = vm.runInContext("this", context);
    return context;
  };

  // In node:test, a test is the resource that its function runs in.
  const init = (id, type, _, resource) => type === "Test" && nodeTests.set(id, resource);
  const before = (id) => {
    const test = nodeTests.get(id);
    if (test?.parent) announced = test.name;
    look();
  };
  createHook({ init, before }).enable();
}

function runningTest() {
  const task = globalThis.__vitest_worker__?.current;
  if (task) return task.type === "test" ? titleOf(task) : undefined;
  // Jest never clears the name of a file's last test, and a context that a test makes is not Jest's.
  jestState = newestContext?.[Symbol.for("$$jest-matchers-object")] ?? jestState;
  return jestState?.state?.currentTestName ?? announced;
}

function titleOf({ name, suite }) {
  return suite?.name ? `${titleOf(suite)} ${name}` : name;
}

function look() {
  const title = runningTest();
  if (title === current) return;
  current = title;
  end();
  if (title === undefined) return;
  const watched = among(request.watched, title);
  if (watched) process.env[PARENT_TEST] = watched;
  if (watched || (secondsLeft > 0 && !among(request.failing, title))) begin(watched ?? title, Boolean(watched));
}

/** A failure names its test with or without its suites and its file, and each runner joins those in its own way. */
function among(names, title) {
  const plain = (text) => ` ${text.replace(/ [>›] /g, " ").replace(/\s+/g, " ")}`;
  return names.find((name) => plain(name).endsWith(plain(title)) || plain(title).endsWith(plain(name)));
}

function begin(test, failed) {
  open = { test, failed, started: now() };
  recorder.reset();
}

function end() {
  if (!open) return;
  const { test, failed, started } = open;
  open = undefined;
  delete process.env[PARENT_TEST];
  try {
    appendFileSync(report, `${JSON.stringify({ test, failed, ...recorder.take() })}\n`);
  } catch {
    // Thrown from a hook, it would end the process, and lose the tests that are still to come.
  }
  if (!failed) secondsLeft -= Number(now() - started) / 1e9;
}
