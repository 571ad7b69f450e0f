import { ContentError, type Diagnostic } from "../../index.ts";

/** An error as plain data, since neither its class nor its diagnostics survive the way out of a worker. */
export interface Fault {
  readonly message: string;
  readonly diagnostics?: readonly Diagnostic[] | undefined;
}

export type Outcome<Value> = { value: Value; fault?: undefined } | { value?: undefined; fault: Fault };

export function failed(error: unknown): { fault: Fault } {
  const diagnostics = error instanceof ContentError ? error.diagnostics : undefined;
  return { fault: { message: (error as Error).message, diagnostics } };
}

export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return failed(error);
  }
}

export function attemptAsync<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
  return work().then((value) => ({ value }), failed);
}
