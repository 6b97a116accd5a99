/** The least damage past armour that makes 1, 2, 3, 4 and 5 wounds. */
const STEPS = [1, 2, 4, 7, 11];
const EASY_STEPS = [1, 3, 6, 10, 15];

/** V6.1, V6.2 */
export function woundsBySteps(pastArmour: number, easy: boolean): number {
  const steps = easy ? EASY_STEPS : STEPS;
  let wounds = 0;
  while (wounds < steps.length && pastArmour >= (steps[wounds] ?? 0)) wounds++;
  return wounds;
}
