import fc from 'fast-check';

/** Checks a property with a fixed seed, or with the one in SEED. */
export function forAll(arbitraries, check, numRuns = 100) {
  const seed = Number(process.env.SEED ?? 4077);
  fc.assert(fc.property(...arbitraries, check), { seed, numRuns });
}
