/** The main views, with the letter that leads to each after `g`. */
export const SECTIONS = [
  { path: "/failures", name: "Failures", icon: "failure", key: "f" },
  { path: "/lessons", name: "Lessons", icon: "lesson", key: "l" },
  { path: "/runs", name: "Runs", icon: "run", key: "r" },
  { path: "/overview", name: "Overview", icon: "chart", key: "o" },
  { path: "/diagnose", name: "Diagnose", icon: "search", key: "d" },
] as const;
