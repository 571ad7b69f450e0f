/** Quick and the same every time, unless PROPERTY_SCALE asks for more runs or PROPERTY_SEED for others. */
export function runs(count: number) {
  const { PROPERTY_SCALE = 1, PROPERTY_SEED = 1 } = process.env;
  return { numRuns: count * Number(PROPERTY_SCALE), seed: Number(PROPERTY_SEED), endOnFailure: true };
}
