import { chancesOf, type DieFaces, oddsIn } from '../../board/odds.ts';
import type { Defence, Modifiers } from '../../board/sums.ts';
import { type Ranks, ranksAt } from '../../model/cards.ts';
import type { AbilityRanks, Item } from '../../model/content/schema.ts';
import type { AttackType } from '../../model/content/vocabulary.ts';
import { TIERS, type Tier } from '../../model/content/vocabulary.ts';
import { isMeasured } from '../../model/powers/amounts.ts';
import { handling } from '../../model/wielding.ts';
import type { SheetView } from '../../view/schema.ts';

/** What a hero brings to any weapon. */
export interface Wielder {
  tier: Tier;
  traits: SheetView['traits'];
  abilities: AbilityRanks;
  faces: DieFaces;
}

const SHOOTING_RANGE = 3;
/** A fighter spends on walking many attacks that a shooter would have made. */
const MELEE_SHARE = 0.6;
/** Of a monster, at each tier. */
const USUAL_ARMOUR: Record<Tier, number> = { copper: 2, silver: 3, gold: 5 };

function modifiersIn(ranks: Ranks): Modifiers {
  const of = (number: keyof Modifiers): number => ranks.get(number) ?? 0;
  return {
    damage: of('damage'),
    range: of('range'),
    surges: of('surges'),
    pierce: of('pierce'),
    sorcery: of('sorcery'),
  };
}

/** The plain numbers that an item's powers add to every attack of this type. */
function addedInAttack({ powers = [] }: Item, type: AttackType): AbilityRanks[] {
  return powers
    .flatMap(({ clauses = [] }) => clauses)
    .filter(
      ({ when, if: conditions = [] }) =>
        when === 'attacking' &&
        conditions.every((each) => each.kind === 'attackType' && !each.not && each.types.includes(type)),
    )
    .flatMap(({ does }) => does)
    .flatMap((action) => {
      if (action.kind === 'gain') return action.abilities;
      return action.kind === 'add' && !isMeasured(action.amount) && PLAIN.includes(action.to)
        ? { [action.to]: action.amount }
        : [];
    });
}

const PLAIN = ['damage', 'range', 'surges', 'pierce', 'sorcery'];

/** The mean wounds that the plain numbers of this gear deal to a usual monster, and all the ranks that it brings. */
export function offenceWith(
  { tier, traits, abilities, faces }: Wielder,
  worn: readonly Item[],
  wielded: Item | null,
): { wounds: number; ranks: Ranks } {
  const level = 1 + 2 * TIERS.indexOf(tier);
  const { type, dice, offHand } = handling(traits, worn, wielded);
  const weapon = wielded?.weapon;
  const ranks = ranksAt(
    level,
    abilities,
    ...worn.map((item) => item.abilities),
    weapon?.abilities,
    offHand,
    ...worn.flatMap((item) => addedInAttack(item, type)),
  );
  const chances = chancesOf(faces, dice, {
    bonus: modifiersIn(ranks),
    perSurge: { damage: 0, range: 0 },
    options: (weapon?.surges ?? []).flatMap(({ cost, gives }) => {
      const bonus = modifiersIn(ranksAt(level, gives));
      return Object.values(bonus).some(Boolean) ? { cost, bonus, repeats: true } : [];
    }),
    bashing: false,
  });
  const monster: Defence = {
    armour: USUAL_ARMOUR[tier],
    fear: 0,
    isStealthy: false,
    isInvulnerable: false,
    takesPierce: true,
    takesSorcery: true,
    steps: null,
  };
  const { wounds } = oddsIn(chances.against(monster)(type === 'melee' ? 0 : SHOOTING_RANGE), Infinity);
  return { wounds: type === 'melee' ? MELEE_SHARE * wounds : wounds, ranks };
}
