import { klona } from 'klona/json';
import type { Place } from '../../../grid/footprint.ts';
import { cardLifeAt, heroCard, itemCard } from '../../model/cards.ts';
import { printedNumber } from '../../model/powers/printed.ts';
import { isCompanion } from '../../model/powers/schema.ts';
import { isVeteran, type Recruit, type Veteran } from '../../model/setup.ts';
import type { DungeonState, Hero, Monster } from '../../model/state.ts';
import { outfit, printedTraits, startingItems } from '../party.ts';
import type { Step } from '../step.ts';
import { nearestFree } from './placement.ts';
import { cardOf, cellsOf, isObject, kindIn, monsterCard } from './stats.ts';

/** A hero who comes with nothing but the starting coins is as seasoned as the monsters. */
function asVeteran({ setup: { pack, level } }: DungeonState, recruit: Recruit): Veteran {
  return {
    hero: recruit.hero,
    level,
    coins: outfit(pack, recruit).coins,
    traits: printedTraits(heroCard(pack, recruit.hero)),
    items: startingItems(pack, recruit.hero, recruit.items),
  };
}

export function newHero(state: DungeonState, member: Recruit | Veteran, place: Place): Hero {
  const card = cardOf(state, member.hero);
  const veteran = isVeteran(member) ? member : asVeteran(state, member);
  const worn = veteran.items
    .filter(({ equipped }) => equipped)
    .map(({ id }) => itemCard(state.setup.pack, id));
  const extraLife = printedNumber(worn, 'maxLife');
  const maxLife = Math.max(1, (veteran.maxLife ?? card.life) + extraLife);
  const { level, coins, traits, items, life = maxLife, fatigue = card.fatigue, potion = null } = veteran;
  const companions = (card.powers ?? []).flatMap((power, index) =>
    isCompanion(power) ? { ownerId: card.id, index } : [],
  );
  return {
    id: card.id,
    side: 'heroes',
    level,
    place,
    life,
    maxLife,
    tokens: {},
    done: false,
    fatigue,
    coins,
    traits: klona(traits),
    items: items.map(({ id, equipped }) => ({ id, equipped, exhausted: false })),
    order: null,
    potion,
    guardMode: 'sight',
    feats: [],
    featPlayed: false,
    featsAsked: true,
    boons: [],
    inside: null,
    familiar: card.abilities.falconer ? place.cell : null,
    ...(companions.length > 0 && { companions }),
    ...(extraLife !== 0 && { extraLife }),
    record: { kills: 0, woundsDealt: 0, woundsTaken: 0 },
  };
}

export interface Breed {
  kind: string;
  master: boolean;
  boss?: string | undefined;
  wanderer?: boolean;
}

/** V9.2 */
function fullLife(state: DungeonState, breed: Breed): number {
  const { scenario, level } = state.setup;
  const life = cardLifeAt(level, monsterCard(state, breed)) * kindIn(state, breed.kind).lifeFactor;
  const boss = breed.boss === undefined ? undefined : scenario.bosses[breed.boss];
  return boss ? life + boss.extraLife + boss.extraLifePerHero * state.heroes.length : life;
}

/** A monster that has not come into play, and so has no number yet. */
export function dormantMonster(state: DungeonState, id: string, breed: Breed, place: Place): Monster {
  const life = fullLife(state, breed);
  return {
    id,
    side: 'overlord',
    place,
    life,
    maxLife: life,
    tokens: {},
    done: false,
    kind: breed.kind,
    master: breed.master,
    boss: breed.boss ?? null,
    number: 0,
    wanderer: breed.wanderer ?? false,
    revived: false,
    aiming: false,
  };
}

export function lowestFreeNumber(state: DungeonState, kind: string): number {
  const used = new Set(state.monsters.filter((other) => other.kind === kind).map((other) => other.number));
  let number = 1;
  while (used.has(number)) number++;
  return number;
}

/** Puts a monster on the nearest free place. Gives null if the explored map has no room for it. */
export function bringIntoPlay(step: Step, dormant: Monster): Monster | null {
  const { state } = step;
  const place = nearestFree(state, kindIn(state, dormant.kind).size, dormant.place, null);
  if (!place) return null;
  state.monstersSeen += 1;
  const number = dormant.boss === null && !isObject(dormant) ? lowestFreeNumber(state, dormant.kind) : 0;
  // A hero's id cannot hold "#", so the two never collide.
  const monster = { ...dormant, tokens: { ...dormant.tokens }, id: `m#${state.monstersSeen}`, place, number };
  state.monsters.push(monster);
  step.sightChanged = true;
  step.show({ kind: 'appear', figureId: monster.id, cells: cellsOf(state, monster) });
  return monster;
}

export function spawn(step: Step, breed: Breed, wanted: Place): Monster | null {
  return bringIntoPlay(step, dormantMonster(step.state, '', breed, wanted));
}
