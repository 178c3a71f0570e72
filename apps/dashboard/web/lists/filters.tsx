import type { Filters } from "@reflexion/core";
import { useEffect, useEffectEvent, useState } from "react";
import { useResource } from "../api/use-resource.ts";
import { capitalised, spaced } from "../format.ts";
import { Icon } from "../parts/icon.tsx";
import type { ListState } from "./use-list.ts";

const TYPING_PAUSE_MS = 120;

export function Search({ list, label }: { list: ListState; label: string }) {
  const searched = list.valueOf("q");
  /** What has been typed and not yet searched for. */
  const [draft, setDraft] = useState<string>();
  const search = useEffectEvent((text: string) => {
    // One search is one step of the back button, however many keys it took.
    if (text !== searched) list.set("q", text, { replace: searched !== "" });
    setDraft(undefined);
  });
  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => search(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <search className="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={1000}
        spellCheck={false}
        value={draft ?? searched}
        onChange={(event) => setDraft(event.target.value)}
      />
      <kbd>/</kbd>
    </search>
  );
}

type Facet = "language" | "category" | "project" | "origin";

/** Menus of the values that occur in the vault. */
export function Facets({ list, names }: { list: ListState; names: Facet[] }) {
  const {
    languages = [],
    categories = [],
    origins = [],
    projects = [],
  } = useResource<Filters>("/filters").answer ?? {};
  const options = {
    language: optionsOf(languages),
    category: optionsOf(categories),
    project: projects,
    origin: optionsOf(origins),
  };
  return names.map((name) => <Menu key={name} list={list} name={name} options={options[name]} />);
}

interface Option {
  id: string;
  name: string;
}

export function optionsOf(values: readonly string[]): Option[] {
  return values.map((id) => ({ id, name: spaced(id) }));
}

export function Menu({ list, name, options }: { list: ListState; name: string; options: Option[] }) {
  const value = list.valueOf(name);
  const isOffered = value === "" || options.some(({ id }) => id === value);
  return (
    <select
      aria-label={capitalised(name)}
      className={value && "chosen"}
      value={value}
      onChange={(event) => list.set(name, event.target.value)}
    >
      <option value="">Any {name}</option>
      {[...options, ...(isOffered ? [] : [{ id: value, name: value }])].map((option) => (
        <option key={option.id} value={option.id}>
          {option.name}
        </option>
      ))}
    </select>
  );
}

/** For a filter with so few values that all can be in view. */
export function Segments({ list, name, options }: { list: ListState; name: string; options: Option[] }) {
  return (
    <fieldset className="segments" aria-label={capitalised(name)}>
      {[{ id: "", name: "all" }, ...options].map(({ id: value, name: label }) => (
        <button
          key={value}
          type="button"
          aria-pressed={list.valueOf(name) === value}
          onClick={() => list.set(name, value)}
        >
          {capitalised(label)}
        </button>
      ))}
    </fieldset>
  );
}
