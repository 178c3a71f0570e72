import type { FormEvent } from "react";
import { token, tokenIn } from "../api/token.ts";
import { Icon } from "./icon.tsx";

export function SignIn() {
  const hasToken = token.useValue() !== null;
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const given = String(new FormData(event.currentTarget).get("token")).trim();
    token.set(tokenIn(given) ?? given);
    event.currentTarget.reset();
  }
  return (
    <form className="empty" onSubmit={submit}>
      <Icon name="lock" />
      <h2 aria-live="polite">{hasToken ? "That token is wrong, or has expired" : "This page needs its token"}</h2>
      <p>
        Open the URL that <code>reflexion dashboard</code> printed, or paste it here. Each start makes a new token,
        unless <code>REFLEXION_TOKEN</code> fixes it.
      </p>
      <div className="actions">
        <input
          name="token"
          type="password"
          autoComplete="off"
          aria-label="URL or token"
          placeholder="URL or token"
          required
        />
        <button type="submit" className="button primary">
          Unlock
        </button>
      </div>
    </form>
  );
}
