/**
 * The exact two-sided sign test: the chance of a split at least this uneven, if each of two robots were as likely
 * as the other to do better in a mine. It assumes nothing about how scores are spread. Ties are left out.
 */
export function signTest(ahead: number, behind: number): number {
  const mines = ahead + behind;
  // In logarithms, since 2 to the power of the mines may overflow.
  let logChance = -mines * Math.LN2;
  let tail = 0;
  for (let count = 0; count <= Math.min(ahead, behind); count++) {
    tail += Math.exp(logChance);
    logChance += Math.log((mines - count) / (count + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Holm's correction: among many tests some come out low by luck, so each p-value is raised to allow for the rest. */
export function holmAdjusted(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let highest = 0;
  for (const [rank, [place, p]] of [...pValues.entries()].sort(([, a], [, b]) => a - b).entries()) {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)));
    adjusted[place] = highest;
  }
  return adjusted;
}
