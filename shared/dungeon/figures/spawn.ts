import { ATTACK_TYPES } from '../../content/vocabulary.ts';
import type { Place } from '../../grid/footprint.ts';
import { nearestFree } from '../board/placement.ts';
import { heroCard, lifeMultiplierAt, monsterKind } from '../content.ts';
import { blackDice } from '../dice.ts';
import { outfit, startingItems } from '../party.ts';
import type { Recruit } from '../setup.ts';
import type { DungeonState, Hero, Monster } from '../state.ts';
import type { Step } from '../step.ts';
import { cellsOf, monsterCard } from './stats.ts';

export function newHero(state: DungeonState, recruit: Recruit, place: Place): Hero {
  const { pack } = state.setup;
  const card = heroCard(pack, recruit.hero);
  const traits = Object.fromEntries(ATTACK_TYPES.map((type) => [type, blackDice(card.traits[type])]));
  return {
    id: card.id,
    side: 'heroes',
    place,
    life: card.life,
    maxLife: card.life,
    tokens: {},
    done: false,
    fatigue: card.fatigue,
    coins: outfit(pack, recruit).coins,
    traits: traits as Hero['traits'],
    items: startingItems(pack, recruit.items),
    order: null,
    potion: null,
    guardMode: 'sight',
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
  const { pack, scenario, level } = state.setup;
  const life =
    monsterCard(state, breed).life * lifeMultiplierAt(level) * monsterKind(pack, breed.kind).lifeFactor;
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

function lowestFreeNumber(state: DungeonState, kind: string): number {
  const used = new Set(state.monsters.filter((other) => other.kind === kind).map((other) => other.number));
  let number = 1;
  while (used.has(number)) number++;
  return number;
}

/** Puts a monster on the nearest free place. Gives null if the explored map has no room for it. */
export function bringIntoPlay(step: Step, dormant: Monster): Monster | null {
  const { state } = step;
  const place = nearestFree(state, monsterKind(state.setup.pack, dormant.kind).size, dormant.place, null);
  if (!place) return null;
  state.monstersSeen += 1;
  const number = dormant.boss === null ? lowestFreeNumber(state, dormant.kind) : 0;
  // A hero's id cannot hold "#", so the two never collide.
  const monster = { ...dormant, id: `m#${state.monstersSeen}`, place, number };
  state.monsters.push(monster);
  step.show({ kind: 'appear', figureId: monster.id, cells: cellsOf(state, monster) });
  return monster;
}

export function spawn(step: Step, breed: Breed, wanted: Place): Monster | null {
  return bringIntoPlay(step, dormantMonster(step.state, '', breed, wanted));
}
