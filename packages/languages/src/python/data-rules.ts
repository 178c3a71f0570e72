import { anyOf } from "@reflexion/core";
import { type Rule, saying } from "../rules.ts";

// Errors of numerical and machine-learning code. Their libraries raise plain ValueError and RuntimeError.

export const LEAKAGE: Rule = {
  message: saying(/\bleakage\b|\b(?:data|target|label) leak/),
  category: "data_leakage",
  identity: "wording",
};

/** These have the type of a mere symptom, and words that name their cause. */
export const MISUSES: readonly Rule[] = [
  {
    type: /^IndexError$/,
    message: /^too many indices|^Dimension out of range|^boolean index did not match/,
    category: "shape",
    identity: "wording",
  },
  { type: /^IndexError$/, message: /are valid indices|used as indices must be/, category: "type", identity: "wording" },
  { type: /^OverflowError$/, message: /out of bounds for u?int/, category: "arithmetic", identity: "wording" },
];

const SHAPE_WORDS = anyOf(
  /\bshapes?\b|\breshape\b|\bbroadcast|\bdimensions?\b|\bdim \d/,
  /size mismatch|size of tensor|sizes of tensors|target size|batch_size|to have \d+ channels|equal size/,
  /inconsistent numbers of samples|features, but \w+ is expecting|length of values|length mismatch|same length/,
);

export const DATA_RULES: readonly Rule[] = [
  {
    message: saying(/(CUDA|MPS|HIP)\b.*out of memory/),
    category: "memory",
    identity: "wording",
    gist: "$1 out of memory",
    suggestion: "Use a smaller batch with gradient accumulation, or mixed precision, and evaluate without gradients.",
  },
  {
    message: /^Unable to allocate (\S+ \w+) for an array/,
    category: "memory",
    identity: "wording",
    gist: "Unable to allocate an array",
    suggestion: "This array needs $1. Use a smaller batch or dtype, and check for an unintended broadcast.",
  },
  {
    message: saying(/out of memory|can.t allocate memory|cannot allocate memory|OOM when/),
    category: "memory",
    identity: "wording",
  },
  { type: /MemoryError$|^ResourceExhaustedError$/, category: "memory", identity: "symptom" },
  {
    message:
      /^Input (?:\w+ )?contains (?:NaN|infinity)|^Cannot convert (?:float NaN|non-finite)|must not contain infs or NaNs/i,
    category: "arithmetic",
    identity: "wording",
    suggestion: "The data holds missing or infinite values. Impute or drop them before this step.",
  },
  {
    message: anyOf(/returned nan values/, /^[^'"\n]*\b(?:nan|NaN)\b/),
    category: "arithmetic",
    identity: "wording",
    suggestion: "Find the first NaN: lower the learning rate, clip gradients, and guard logarithms and divisions.",
  },
  {
    message: /^Expected 2D array, got (?:1D|scalar) array|^Expected a 2-dimensional container/,
    category: "shape",
    identity: "wording",
    suggestion: "Reshape the input: reshape(-1, 1) for one feature, or reshape(1, -1) for one sample.",
  },
  {
    message: /^X has (\d+) features, but \w+ is expecting (\d+)/,
    category: "shape",
    identity: "wording",
    gist: "X has another number of features than in fitting",
    suggestion: "The model was fitted on $2 features and is given $1. Prepare both inputs with the same steps.",
  },
  {
    message: /^This (\w+) instance is not fitted yet/,
    category: "logic",
    identity: "wording",
    gist: "An estimator is not fitted yet",
    suggestion: "Fit the $1 before using it.",
  },
  {
    message: /could not be broadcast together with shapes (\S+) (\S+)/,
    category: "shape",
    identity: "wording",
    suggestion: "Shapes $1 and $2 must agree from the last axis backwards. Reshape or transpose one, or add an axis.",
  },
  {
    message: /^matmul: |shapes cannot be multiplied|^shapes .* not aligned/,
    category: "shape",
    identity: "wording",
    suggestion: "The first matrix needs as many columns as the second has rows. Reshape or transpose one of them.",
  },
  {
    type: /^(?:Value|Runtime|InvalidArgument|Axis|LinAlg)Error$/,
    message: saying(SHAPE_WORDS),
    category: "shape",
    identity: "wording",
  },
  {
    message: /^The truth value of an? (\w+) .*is ambiguous/,
    category: "type",
    identity: "wording",
    suggestion: "A whole $1 is used as a condition. Use any() or all(), or & and | between comparisons.",
  },
  {
    message: /^Expected all tensors to be on the same device/,
    category: "type",
    identity: "wording",
    gist: "Expected all tensors to be on the same device",
    suggestion: "Move the model and its inputs to one device with to(device).",
  },
];
