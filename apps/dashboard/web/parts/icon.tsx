const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5z";

/** Strokes on a grid of 16. */
const PATHS = {
  failure: `${RING}M8 4.75v3.75M8 11v.01`,
  lesson: "M8 4v9.5M8 4C7 2.9 4.8 2.5 2 2.75v9.5c2.8-.25 5 .15 6 1.25c1-1.1 3.2-1.5 6-1.25v-9.5C11.2 2.5 9 2.9 8 4z",
  run: `${RING}M6.6 5.6v4.8L10.5 8z`,
  chart: "M3 13.5v-5M8 13.5v-11M13 13.5v-8",
  search: "M7 2.25a4.75 4.75 0 1 0 0 9.5a4.75 4.75 0 0 0 0-9.5zM10.5 10.5l3.25 3.25",
  system: "M2 3h12v8H2zM5.5 13.75h5M8 11v2.75",
  light:
    "M8 5.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5zM8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7",
  dark: "M13.5 9.6A5.9 5.9 0 0 1 6.4 2.5a5.9 5.9 0 1 0 7.1 7.1z",
  keyboard: "M1.5 4h13v8.5h-13zM4.5 6.75h.01M8 6.75h.01M11.5 6.75h.01M5 9.75h6",
  lock: "M3.5 7.25h9v6.5h-9zM5.5 7.25V5a2.5 2.5 0 0 1 5 0v2.25",
  copy: "M5.75 5.75h8v8h-8zM10.25 3.5V2.25h-8v8H3.5",
  check: "M3.5 8.5l3 3l6-7",
  cross: "M4.5 4.5l7 7M11.5 4.5l-7 7",
  alert: "M8 3.5v5.5M8 12.25v.01",
  plan: "M6.5 4.25H13M6.5 8H13M6.5 11.75H13M3.25 4.25h.01M3.25 8h.01M3.25 11.75h.01",
  code: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  reflect: "M6.25 14h3.5M6 11.5c0-2-2.25-2.4-2.25-5.25a4.25 4.25 0 0 1 8.5 0C12.25 9.1 10 9.5 10 11.5z",
  dot: "M8 7a1 1 0 1 0 0 2a1 1 0 0 0 0-2z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
