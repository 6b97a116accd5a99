import { derived } from '../../../core/memo.ts';
import { addFace, NO_TOTALS } from '../../board/sums.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { DieId } from '../../model/content/vocabulary.ts';
import type { RollRequest } from '../../model/effects.ts';
import type { DungeonState } from '../../model/state.ts';
import { isAttackRoll } from '../attack/early-miss.ts';
import { Reckoner } from '../attack/reckoner.ts';
import { sensibleSpends } from '../attack/spends.ts';
import { attackUnderWay } from '../attack/under-way.ts';
import { FACES_PER_DIE, rolledDice, type Totals, totalsOf } from '../dice.ts';

/** One way for the dice to fall, which stands for all that come to the same. */
export interface Fall {
  faces: number[];
  totals: Totals;
  chance: number;
}

/** An author's dice may have so many different totals that a forecast is not worth the wait. */
const MOST_FALLS = 5000;

function merged(falls: readonly Fall[], keyOf: (fall: Fall) => string): Fall[] {
  const byKey = new Map<string, Fall>();
  for (const fall of falls) {
    const key = keyOf(fall);
    const alike = byKey.get(key);
    if (alike) alike.chance += fall.chance;
    else byKey.set(key, { ...fall });
  }
  return [...byKey.values()];
}

function totalsKey(
  { miss, unseen, blank, range, damage, surges, enhancements }: Totals,
  ranged: boolean,
): string {
  return miss ? 'X' : [unseen, blank, ranged && range, damage, surges, enhancements].join();
}

const knownFalls = derived((_dice: Pack['dice']) => new Map<string, Fall[] | null>());

function fallsOf(pack: Pack, dice: readonly DieId[], ranged: boolean): Fall[] | null {
  const die = dice.at(-1);
  if (!die) return [{ faces: [], totals: NO_TOTALS, chance: 1 }];
  const known = knownFalls(pack.dice);
  const key = `${dice}:${ranged}`;
  if (!known.has(key)) {
    const longer = fallsOf(pack, dice.slice(0, -1), ranged)?.flatMap(({ faces, totals, chance }) =>
      pack.dice[die].map((face, index) => ({
        faces: [...faces, index],
        totals: addFace(totals, die, face),
        chance: chance / FACES_PER_DIE,
      })),
    );
    const falls = longer && merged(longer, ({ totals }) => totalsKey(totals, ranged));
    known.set(key, falls && falls.length <= MOST_FALLS ? falls : null);
  }
  return known.get(key) ?? null;
}

const sumOf = (one: Totals, other: Totals): Totals => ({
  miss: one.miss || other.miss,
  unseen: one.unseen || other.unseen,
  blank: one.blank || other.blank,
  range: one.range + other.range,
  damage: one.damage + other.damage,
  surges: one.surges + other.surges,
  enhancements: one.enhancements + other.enhancements,
});

/** One fall of the dice for each different result, or null if there are too many to tell. */
export function distinctFalls(state: DungeonState, { dice, into }: RollRequest): Fall[] | null {
  const { pack } = state.setup;
  const underWay = isAttackRoll(state) ? attackUnderWay(state) : null;
  if (!underWay) return fallsOf(pack, dice, false);

  const falls = fallsOf(pack, dice, underWay.range > 0);
  const kept = totalsOf(pack, into ? rolledDice(state).filter((_, index) => !into.includes(index)) : []);
  const reckoner = new Reckoner(state, underWay.attacker, underWay);
  const resultOf = ({ totals }: Fall): string => {
    const [best] = sensibleSpends(reckoner, sumOf(kept, totals));
    const harms = best?.harms.map(({ victim, damage, wounds }) => [victim.id, damage > 0, wounds]);
    return `${harms}:${best?.effects}`;
  };
  return falls && merged(falls, resultOf);
}
