import { expect, test } from "vitest";
import { examplesIn } from "./examples.ts";

test.for([
  ['    >>> split("a (b")\n    ["a", "(b"]\n    """', 'split("a (b")', '["a", "(b"]'],
  ["assert add(1, -2.5) == -1.5", "add(1, -2.5)", "-1.5"],
  ["For example `slug('A b')` returns `'a-b'`, in lower case.", "slug('A b')", "'a-b'"],
  ["is_even(2) ➞ True", "is_even(2)", "True"],
  ["So count([[1], []]) should return 2.", "count([[1], []])", "2"],
  ["pairs({'a': 1}) => [('a', 1)]", "pairs({'a': 1})", "[('a', 1)]"],
])("%j holds an example", ([task, call, result]) => {
  expect(examplesIn(task)).toEqual([{ call, result }]);
});

test.for([
  "Write median(values) -> float.",
  "fib(n) == fib(n - 1) + fib(n - 2)",
  "fact(4) == 4 * 3 * 2",
  "main() returns 2 lines",
  "Call setup(1)\n2. Then run it.",
  ">>> print(1)\n1",
])("%j holds none", (task) => {
  expect(examplesIn(task)).toEqual([]);
});
