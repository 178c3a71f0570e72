import { useLayoutEffect } from "react";
import { stored } from "../api/stored.ts";
import { Icon } from "../parts/icon.tsx";

const chosen = stored("theme");
const THEMES = ["system", "light", "dark"] as const;

export function ThemeSwitch() {
  const current = chosen.useValue() ?? "system";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = current;
  }, [current]);
  return (
    <fieldset className="segments" aria-label="Theme">
      {THEMES.map((theme) => (
        <button
          key={theme}
          type="button"
          title={`Use the ${theme} theme`}
          aria-pressed={theme === current}
          onClick={() => chosen.set(theme)}
        >
          <Icon name={theme} />
        </button>
      ))}
    </fieldset>
  );
}
