import { type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { isServerLost, UNREACHABLE } from "../api/client.ts";
import logo from "../logo.svg";
import { Icon } from "../parts/icon.tsx";
import { Trouble } from "../parts/states.tsx";
import { ErrorBoundary } from "./error-boundary.tsx";
import { SECTIONS } from "./sections.ts";
import { Shortcuts } from "./shortcuts.tsx";
import { ThemeSwitch } from "./theme.tsx";

export function Layout({ children }: { children: ReactNode }) {
  const [location] = useLocation();
  const main = useArrival(location);
  const isLost = isServerLost.useValue();
  return (
    <div className="layout">
      <a className="skip button" href="#main">
        Skip to the content
      </a>
      <header className="sidebar">
        <Link className="brand" href="/failures">
          <img src={logo} alt="" width={22} height={22} />
          Reflexion
        </Link>
        <nav aria-label="Sections">
          {SECTIONS.map(({ path, name, icon }) => (
            <Link key={path} href={path} aria-current={location.startsWith(path) ? "page" : undefined}>
              <Icon name={icon} />
              {name}
            </Link>
          ))}
        </nav>
        <div className="sidebar-tools">
          <ThemeSwitch />
          <Shortcuts />
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <div className="pinned">{isLost && <Trouble error={UNREACHABLE} />}</div>
        <ErrorBoundary key={location}>{children}</ErrorBoundary>
      </main>
    </div>
  );
}

/** Does what loading a page would: the keyboard starts at the top of a new view. */
function useArrival(location: string) {
  const main = useRef<HTMLElement>(null);
  const previous = useRef(location);
  useEffect(() => {
    const isMoved = previous.current !== location;
    previous.current = location;
    if (isMoved && !main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [location]);
  return main;
}
