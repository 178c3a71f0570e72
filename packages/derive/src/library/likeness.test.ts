import { expect, test } from "vitest";
import { likest } from "./likeness.ts";

test.for<[string, string[], string[]]>([
  ["min_height", ["width", "minimum_height"], ["minimum_height"]],
  ["isAlive", ["is_alive", "is_active"], ["is_alive", "is_active"]],
  ["iteritems", ["items", "keys"], ["items"]],
  ["trapz", ["trace", "trapezoid"], ["trapezoid"]],
  ["force_text", ["force_bytes", "force_str"], ["force_str", "force_bytes"]],
  ["to_dense_matrix", ["to_dense_array", "to_sparse_array"], ["to_dense_array"]],
  ["node", ["_node", "nodes"], ["nodes", "_node"]],
  ["coroutine", ["iscoroutine", "has_coroutine"], []],
  ["in1d", ["int16"], []],
  ["infer_datetime_format", ["format"], []],
])("%s among %j", ([old, names, alike]) => expect(likest(old, names, String)).toEqual(alike));
