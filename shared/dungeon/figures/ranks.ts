import type { AbilityRanks } from '../../content/basics.ts';
import { heroCard, itemCard, type Ranks, ranksAt } from '../content.ts';
import type { DungeonState, Figure, Hero } from '../state.ts';
import { bossOf, isEscort, isHero, monsterCard } from './stats.ts';

/** Ranks are read at every turn of the rules, so those of each card, and of each set of gear on it, are kept. */
interface Known {
  ranks: Ranks;
  with: Map<object, Known>;
  /** The same by an item's id, which spares looking its card up. */
  withItem: Map<string, Known>;
}

const knownByGame = new WeakMap<DungeonState['setup'], Known>();

const INVISIBLE: AbilityRanks = { stealth: 1 };

function adding(known: Known, level: number, source: AbilityRanks | undefined): Known {
  if (!source) return known;
  let next = known.with.get(source);
  if (!next) {
    next = {
      ranks: ranksAt(level, Object.fromEntries(known.ranks), source),
      with: new Map(),
      withItem: new Map(),
    };
    known.with.set(source, next);
  }
  return next;
}

function addingItem(known: Known, { level, pack }: DungeonState['setup'], id: string): Known {
  let next = known.withItem.get(id);
  if (!next) {
    next = adding(known, level, itemCard(pack, id).abilities);
    known.withItem.set(id, next);
  }
  return next;
}

function blankFor({ setup }: DungeonState): Known {
  let blank = knownByGame.get(setup);
  if (!blank) {
    blank = { ranks: new Map(), with: new Map(), withItem: new Map() };
    knownByGame.set(setup, blank);
  }
  return blank;
}

function heroRanks(state: DungeonState, hero: Hero): Ranks {
  const { level, pack } = state.setup;
  let known = blankFor(state);
  if (!isEscort(hero)) known = adding(known, level, heroCard(pack, hero.id).abilities);
  for (const { id, equipped } of hero.items) {
    if (equipped) known = addingItem(known, state.setup, id);
  }
  if (hero.potion === 'invisibility') known = adding(known, level, INVISIBLE);
  if (hero.boons.length === 0) return known.ranks;
  const boons = hero.boons.filter(({ lasts }) => lasts !== 'attack').map(({ abilities }) => abilities);
  return ranksAt(level, Object.fromEntries(known.ranks), ...boons);
}

/** A figure's own abilities, and those of its gear, potion and feats. A weapon's count only in its attacks. */
export function ranksOf(state: DungeonState, figure: Figure): Ranks {
  if (isHero(figure)) return heroRanks(state, figure);
  const { level } = state.setup;
  const printed = adding(blankFor(state), level, monsterCard(state, figure).abilities);
  return adding(printed, level, bossOf(state, figure)?.abilities).ranks;
}
