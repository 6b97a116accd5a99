import type { Pack } from '../../model/content/schema.ts';
import type { DieId } from '../../model/content/vocabulary.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { addFace, FACES_PER_DIE, NO_TOTALS, type Totals } from '../dice.ts';
import { afterDaze, gatheredDice, withStealth } from './pool.ts';
import { type Harm, type Laid, Reckoner } from './reckoner.ts';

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

const oddsByDice = new WeakMap<Pack['dice'], Map<string, Odds>>();
const MOST_REMEMBERED = 20_000;

function remembered<Value>(
  store: WeakMap<Pack['dice'], Map<string, Value>>,
  { dice }: Pack,
  key: string,
  make: () => Value,
): Value {
  const known = store.get(dice) ?? new Map<string, Value>();
  store.set(dice, known);
  if (known.size > MOST_REMEMBERED) known.clear();
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

/** Four totals of this size fit in a number. A pack's faces stop at 999, so even eight such dice do. */
const RADIX = 2 ** 13;

const keyOf = ({ range, damage, surges, enhancements }: Totals): number =>
  ((enhancements * RADIX + surges) * RADIX + damage) * RADIX + range;

function withDie(pack: Pack, outcomes: readonly Outcome[], die: DieId, blanksMiss: boolean): Outcome[] {
  const merged = new Map<number, Outcome>();
  const hits = pack.dice[die].filter(({ miss }) => !miss);
  for (const outcome of outcomes) {
    for (const face of hits) {
      const totals = addFace(outcome.totals, die, face);
      if (blanksMiss && totals.blank) continue;
      const key = keyOf(totals);
      const chance = outcome.chance / FACES_PER_DIE;
      const alike = merged.get(key);
      if (alike) alike.chance += chance;
      else merged.set(key, { totals, chance });
    }
  }
  return [...merged.values()];
}

/** Every total that these dice can give without a miss, and its chance. */
function outcomesOf(pack: Pack, dice: readonly DieId[], blanksMiss: boolean): Outcome[] {
  const last = dice.at(-1);
  if (!last) return [{ totals: NO_TOTALS, chance: 1 }];
  return remembered(outcomesByDice, pack, `${dice}:${blanksMiss}`, () =>
    withDie(pack, outcomesOf(pack, dice.slice(0, -1), blanksMiss), last, blanksMiss),
  );
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

function oddsOver(outcomes: readonly Outcome[], reckoner: Reckoner): Odds {
  const odds = { hit: 0, kill: 0, wounds: 0 };
  for (const { totals, chance } of outcomes) {
    let best: Harm | undefined;
    for (const purchases of reckoner.affordable(totals)) {
      const [harm] = reckoner.reckon(totals, purchases).harms;
      if (harm && harm.wounds > (best?.wounds ?? -1)) best = harm;
    }
    if (!best) continue;
    odds.hit += chance;
    odds.wounds += chance * best.wounds;
    if (best.kills) odds.kill += chance;
  }
  return { hit: rounded(odds.hit), kill: rounded(odds.kill), wounds: rounded(odds.wounds) };
}

/** The exact odds against one victim, with surges spent for the most wounds. `dice` stand in for the arm's own. */
export function oddsOf(
  state: DungeonState,
  attacker: Figure,
  shot: Laid & { dice?: DieId[] },
  victim: Figure,
): Odds {
  const { pack } = state.setup;
  const { arm, range } = shot;
  const gathered = shot.dice ?? gatheredDice(state, attacker, arm, shot.victims);
  const dice = withStealth(state, afterDaze(attacker, gathered, range > 0), [victim]);
  const reckoner = new Reckoner(state, attacker, { arm, range, victims: [victim] });
  return remembered(oddsByDice, pack, `${dice}${reckoner.signature}`, () =>
    oddsOver(outcomesOf(pack, dice, arm.bashing), reckoner),
  );
}
