import { useState } from "preact/hooks";
import { failed, type Fault, type Outcome } from "../../library/attempt.ts";

/** Runs one job at a time in the worker, and keeps why it was refused. */
export function useJob(): {
  isBusy: boolean;
  refused: Fault | undefined;
  run: <Value>(job: () => Promise<Outcome<Value>>, then: (value: Value) => void) => Promise<void>;
} {
  const [state, setState] = useState<{ isBusy: boolean; refused: Fault | undefined }>({
    isBusy: false,
    refused: undefined,
  });
  return {
    ...state,
    run: async (job, then) => {
      setState({ isBusy: true, refused: undefined });
      const result = await job().catch(failed);
      if (!result.fault) then(result.value);
      setState({ isBusy: false, refused: result.fault });
    },
  };
}
