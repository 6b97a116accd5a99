import { derived, Recent } from '../../core/memo.ts';
import type { Pack } from '../model/content/schema.ts';
import type { DieId } from '../model/content/vocabulary.ts';
import {
  addFace,
  type Defence,
  FACES_PER_DIE,
  type Modifiers,
  NO_TOTALS,
  purchasesWithin,
  type Spending,
  spendingOf,
  sumAgainst,
  type Terms,
  type Totals,
  throwOf,
} from './sums.ts';

export type DieFaces = Pack['dice'];

/** Chances from 0 to 1, and mean wounds. */
export interface Odds {
  hit: number;
  kill: number;
  wounds: number;
}

/** The chance of a hit for each number of wounds, from 0 up. The rest is a miss. */
export type Spread = readonly number[];

interface Outcome {
  totals: Totals;
  chance: number;
}

const MOST_REMEMBERED = 2000;

/** Four totals of this size fit in a number. A pack's faces stop at 999, so even eight such dice do. */
const RADIX = 2 ** 13;

const keyOf = ({ range, damage, surges, enhancements }: Totals): number =>
  ((enhancements * RADIX + surges) * RADIX + damage) * RADIX + range;

function withDie(faces: DieFaces, outcomes: readonly Outcome[], die: DieId, blanksMiss: boolean): Outcome[] {
  const merged = new Map<number, Outcome>();
  const hits = faces[die].filter(({ miss }) => !miss);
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

const outcomesBy = derived((_faces: DieFaces) => new Recent<string, Outcome[]>(MOST_REMEMBERED));

/** Every total that these dice can give without a miss, and its chance. */
function outcomesOf(faces: DieFaces, dice: readonly DieId[], blanksMiss: boolean): Outcome[] {
  const last = dice.at(-1);
  if (!last) return [{ totals: NO_TOTALS, chance: 1 }];
  return outcomesBy(faces).get(`${dice}:${blanksMiss}`, () =>
    withDie(faces, outcomesOf(faces, dice.slice(0, -1), blanksMiss), last, blanksMiss),
  );
}

const defenceKey = ({
  armour,
  fear,
  isStealthy,
  isInvulnerable,
  takesPierce,
  takesSorcery,
  steps,
}: Defence): string =>
  `${armour},${fear},${isStealthy} ${isInvulnerable},${takesPierce},${takesSorcery},${steps}`;

/** The exact chances of one way of attacking, with surges spent for the most wounds. */
export class Chances {
  private readonly spreads = new Map<string, Spread[]>();
  private readonly spendings: Spending[][] = [];

  constructor(
    private readonly faces: DieFaces,
    private readonly dice: readonly DieId[],
    private readonly terms: Terms,
  ) {}

  /** Gives the spread at each range. A range of 0 is ignored. */
  against(defence: Defence): (range: number) => Spread {
    const key = defenceKey(defence);
    const byRange = this.spreads.get(key) ?? [];
    this.spreads.set(key, byRange);
    return (range) => {
      byRange[range] ??= this.spreadOf(defence, range);
      return byRange[range];
    };
  }

  private spreadOf(defence: Defence, range: number): Spread {
    const { faces, terms } = this;
    const dice: readonly DieId[] = defence.isStealthy ? [...this.dice, 'stealth'] : this.dice;
    const spread: number[] = [];
    for (const { totals, chance } of outcomesOf(faces, dice, terms.bashing)) {
      let most = -1;
      for (const spent of this.spendingsOf(totals.surges + terms.bonus.surges)) {
        const thrown = throwOf(terms, totals, spent, defence.fear, range);
        if (!thrown.failure) most = Math.max(most, sumAgainst(thrown, terms.bonus, defence).wounds);
      }
      if (most < 0) continue;
      while (spread.length <= most) spread.push(0);
      spread[most] = (spread[most] ?? 0) + chance;
    }
    return spread;
  }

  private spendingsOf(surges: number): Spending[] {
    const { terms, spendings } = this;
    spendings[surges] ??= purchasesWithin(terms, surges).map((purchases) => spendingOf(terms, purchases));
    return spendings[surges];
  }
}

const chancesBy = derived((_faces: DieFaces) => new Recent<string, Chances>(MOST_REMEMBERED));

const modifiersKey = ({ damage, range, surges, pierce, sorcery }: Modifiers): string =>
  `${damage},${range},${surges},${pierce},${sorcery}`;

/** Like attacks share their chances. `dice` leave out the stealth die. */
export function chancesOf(faces: DieFaces, dice: readonly DieId[], terms: Terms): Chances {
  const { bonus, perSurge, options, bashing } = terms;
  const prices = options.map((option) => `${option.cost},${option.repeats},${modifiersKey(option.bonus)}`);
  const key = `${dice};${modifiersKey(bonus)};${perSurge.damage},${perSurge.range};${bashing};${prices}`;
  return chancesBy(faces).get(key, () => new Chances(faces, dice, terms));
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** `lethal` is the wounds that put the victim out of the game. */
export function oddsIn(spread: Spread, lethal: number): Odds {
  const odds = { hit: 0, kill: 0, wounds: 0 };
  for (const [wounds, chance] of spread.entries()) {
    odds.hit += chance;
    odds.wounds += chance * wounds;
    if (wounds >= lethal) odds.kill += chance;
  }
  return { hit: rounded(odds.hit), kill: rounded(odds.kill), wounds: rounded(odds.wounds) };
}
