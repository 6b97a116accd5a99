import type { Pack } from '../../content/schema.ts';
import type { DieId } from '../../content/vocabulary.ts';
import { addFace, FACES_PER_DIE, NO_TOTALS, type Totals } from '../dice.ts';
import type { DungeonState, Figure } from '../state.ts';
import { Reckoner } from './reckoner.ts';
import type { Shot } from './targeting.ts';

export interface Odds {
  hit: number;
  kill: number;
  wounds: number;
}

interface Outcome {
  totals: Totals;
  chance: number;
}

const outcomesByDice = new WeakMap<Pack['dice'], Map<string, Outcome[]>>();

function withDie(pack: Pack, outcomes: readonly Outcome[], die: DieId): Outcome[] {
  const merged = new Map<string, Outcome>();
  for (const outcome of outcomes) {
    for (const face of pack.dice[die].filter(({ miss }) => !miss)) {
      const totals = addFace(outcome.totals, face);
      const key = [totals.range, totals.damage, totals.surges, totals.enhancements].join();
      merged.set(key, { totals, chance: (merged.get(key)?.chance ?? 0) + outcome.chance / FACES_PER_DIE });
    }
  }
  return [...merged.values()];
}

/** Every total that these dice can give with no X, and its chance. */
function outcomesOf(pack: Pack, dice: readonly DieId[]): Outcome[] {
  const known = outcomesByDice.get(pack.dice) ?? new Map<string, Outcome[]>();
  outcomesByDice.set(pack.dice, known);
  const outcomes =
    known.get(dice.join()) ??
    dice.reduce((sofar, die) => withDie(pack, sofar, die), [{ totals: NO_TOTALS, chance: 1 }]);
  known.set(dice.join(), outcomes);
  return outcomes;
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** The exact odds against one victim, with surges spent for the most wounds. */
export function oddsOf(state: DungeonState, attacker: Figure, shot: Shot, victim: Figure): Odds {
  const reckoner = new Reckoner(state, attacker, { ...shot, victims: [victim] });
  const odds = { hit: 0, kill: 0, wounds: 0 };
  for (const { totals, chance } of outcomesOf(state.setup.pack, shot.arm.dice)) {
    const wounds = reckoner
      .affordable(totals)
      .reduce(
        (most, purchases) => Math.max(most, reckoner.reckon(totals, purchases).harms[0]?.wounds ?? -1),
        -1,
      );
    if (wounds < 0) continue;
    odds.hit += chance;
    odds.wounds += chance * wounds;
    if (wounds >= victim.life) odds.kill += chance;
  }
  return { hit: rounded(odds.hit), kill: rounded(odds.kill), wounds: rounded(odds.wounds) };
}
