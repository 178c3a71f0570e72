import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { lastAddressOf, RETURNING } from "../shell/place.ts";

interface HeadingProps {
  title: string;
  /** The list that this page belongs to, and its own id there. */
  within?: { name: string; path: string; id: string };
  actions?: ReactNode;
  children?: ReactNode;
}

export function Heading({ title, within, actions, children }: HeadingProps) {
  useEffect(() => {
    document.title = `${title.slice(0, 80)} · Reflexion`;
  }, [title]);
  return (
    <div className="heading">
      {within && (
        <p className="crumbs">
          <Link href={lastAddressOf(within.path)} state={RETURNING}>
            {within.name}
          </Link>
          <code>{within.id}</code>
        </p>
      )}
      <div className="heading-line">
        <h1>{title}</h1>
        {actions && <div className="actions">{actions}</div>}
      </div>
      {children && <div className="heading-more">{children}</div>}
    </div>
  );
}

export function Section({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section className="section">
      <div className="section-title">
        <h2>{title}</h2>
        {note && <p>{note}</p>}
      </div>
      {children}
    </section>
  );
}

/** A page's body, with its facts beside it. A fact that has no value is left out. */
export function WithFacts({ facts, children }: { facts: Record<string, ReactNode>; children: ReactNode }) {
  const known = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <div className="with-facts">
      <div className="sections">{children}</div>
      <dl className="facts">
        {known.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
