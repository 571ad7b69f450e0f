import { ContentError, InputError, type Diagnostic } from "../../index.ts";

export interface Refused {
  readonly message: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** An error's class and diagnostics do not survive the way out of a worker, so a refusal is a value. */
export type Refusable<Value> =
  { value: Value; refused?: undefined } | { value?: undefined; refused: Refused };

export async function refusable<Value>(work: () => Promise<Value>): Promise<Refusable<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof ContentError || error instanceof InputError)) throw error;
    return {
      refused: {
        message: error.message,
        diagnostics: error instanceof ContentError ? error.diagnostics : [],
      },
    };
  }
}
