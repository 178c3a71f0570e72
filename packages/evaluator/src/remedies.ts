import type { Category } from "@reflexion/core";

/** What to suggest when no rule knows anything more specific. */
export const REMEDIES: Record<Category, string> = {
  syntax: "Correct the syntax at this line or just before it.",
  import: "Check the module's name and version: it may have moved, or may not be installed.",
  name: "Check the name's spelling, and that it exists in the installed version.",
  type: "Check what type this value really has here, and convert it or handle that case.",
  shape: "Print both shapes, then reshape or transpose one so that they line up.",
  lookup: "Check the key or index against what the collection holds, including when it is empty.",
  arithmetic: "Handle the zero, empty or overflowing case before the calculation.",
  recursion: "Add or correct the base case, or use a loop.",
  io: "Check the path, relative to where the command runs, and its permissions.",
  network: "Check the address, and that the server is running and reachable.",
  memory: "Use a smaller batch, or process the data in pieces.",
  timeout: "Look for a loop that never ends or a wait for input, or use a faster algorithm.",
  overfitting: "Add dropout or weight decay, or stop early at the lowest validation loss.",
  data_leakage: "Check for features that come from the target or from the future, and split before fitting.",
  logic: "Follow the failing input through the code and compare each step with what is expected.",
  format: "Compare the text with the format that its reader expects.",
  deprecation: "This still works, and a later version removes it. Use what the warning names in its place.",
  unknown: "Read the message, and start at the innermost line of your own code.",
};
