import { placeAt } from '../../../grid/footprint.ts';
import { layoutIn } from '../../board/ground.ts';
import { heroCard } from '../../model/cards.ts';
import type { Pack } from '../../model/content/schema.ts';
import { tileSchema } from '../../model/scenario/schema.ts';
import { DEFAULT_OPTIONS, type Veteran } from '../../model/setup.ts';
import { armOf, armsOf } from '../../rules/attack/arm.ts';
import { type Odds, oddsOf } from '../../rules/attack/odds.ts';
import { dormantMonster } from '../../rules/figures/spawn.ts';
import { printedTraits, startingItems } from '../../rules/party.ts';
import { setUp } from '../../rules/start.ts';
import { blankScenario } from '../editor/draft.ts';
import type { Duel } from './duel-schema.ts';
import { LONGEST_DUEL_RANGE } from './duel-schema.ts';

/** Room for the largest base at the longest range. */
const FLOOR = Array<string>(3).fill('a'.repeat(LONGEST_DUEL_RANGE + 4));

function duellist(pack: Pack, { hero, weapon, level }: Duel): Veteran {
  const card = heroCard(pack, hero);
  const items = weapon
    ? [{ id: weapon, equipped: true }]
    : startingItems(pack, hero, card.kit).map(({ id, equipped }) => ({ id, equipped }));
  return { hero, level, coins: 0, traits: printedTraits(card), items };
}

/** The odds of one attack in an empty room, by the rules of play. A melee attack is made from the next space. */
export function duelOdds(pack: Pack, duel: Duel): Odds {
  const scenario = {
    ...blankScenario('duel', false, 'en'),
    floor: FLOOR,
    tiles: { a: tileSchema.parse({ name: { en: 'Duel' } }) },
    start: [[0, 0] as [number, number]],
  };
  const party = [duellist(pack, duel)];
  const { state } = setUp({ scenario, pack, level: duel.level, options: DEFAULT_OPTIONS, party }, 1);
  const standingAt = (distance: number) => placeAt(layoutIn(state).cellOf([distance, 0]));
  const monster = dormantMonster(state, 'foe', { kind: duel.monster, master: duel.master }, standingAt(1));
  const [hero] = state.heroes;
  if (!hero) throw new Error('The duel has no hero');

  const [attacker, victim] = duel.striker === 'hero' ? [hero, monster] : [monster, hero];
  const arm = armsOf(state, attacker)[0]?.arm ?? armOf(state, attacker, null);
  const range = arm.type === 'melee' ? 0 : duel.range;
  monster.place = standingAt(Math.max(1, range));
  const facing = { ...state, monsters: [monster] };
  return oddsOf(facing, attacker, { arm, range, victims: [victim] }, victim);
}
