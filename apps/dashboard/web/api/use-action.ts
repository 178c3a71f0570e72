import { useState } from "react";
import { type ApiError, asApiError } from "./client.ts";
import { forgetAnswers } from "./use-resource.ts";

/** For what a button or a form asks of the server. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError>();

  async function perform(work: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    forgetAnswers();
    try {
      await work();
    } catch (failure) {
      setError(asApiError(failure));
    } finally {
      setBusy(false);
    }
  }
  return { perform, isBusy, error };
}
