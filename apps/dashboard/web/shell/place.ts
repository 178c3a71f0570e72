// Keeps the user's place. The browser cannot, since a view is still empty when it would scroll.

import { useState } from "react";
import { inThisTab } from "../api/stored.ts";

/** The history state of a link that leads back to where the user was. */
export const RETURNING = { isReturning: true };

/** Where the view is held while it fills, until the user moves it. */
let held: number | undefined;

const scrollKey = () => `scroll:${location.pathname}${location.search}`;

export function keepPlaces(): void {
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => held === undefined && inThisTab.set(scrollKey(), String(scrollY)));
  for (const input of ["wheel", "touchstart", "pointerdown", "keydown"]) {
    addEventListener(input, releasePlace, { passive: true });
  }
  new ResizeObserver(() => held !== undefined && scrollTo(0, held)).observe(document.body);
  addEventListener("popstate", returnToPlace);
  // The router announces each new entry in the history with this event.
  addEventListener("pushState", () => (history.state?.isReturning ? returnToPlace() : startAtTop()));
  returnToPlace();
}

export function returnToPlace(): void {
  held = Number(inThisTab.get(scrollKey())) || undefined;
  scrollTo(0, held ?? 0);
}

export function releasePlace(): void {
  held = undefined;
}

export function startAtTop(): void {
  releasePlace();
  inThisTab.set(scrollKey(), "0");
  scrollTo(0, 0);
}

/** A list's address with the search, filters and page that it last had. */
export function lastAddressOf(path: string): string {
  return path + (inThisTab.get(`list:${path}`) ?? "");
}

export function noteListAddress(path: string, params: URLSearchParams): void {
  inThisTab.set(`list:${path}`, params.size > 0 ? `?${params}` : "");
}

/** A switch of this page, such as a fold, that a reload leaves as it was. */
export function useKeptSwitch(name: string, atFirst = false): [boolean, (isOn: boolean) => void] {
  const [key] = useState(`switch:${location.pathname}:${name}`);
  const [isOn, setOn] = useState(() => (inThisTab.get(key) ?? String(atFirst)) === "true");
  function set(next: boolean): void {
    inThisTab.set(key, String(next));
    setOn(next);
  }
  return [isOn, set];
}
