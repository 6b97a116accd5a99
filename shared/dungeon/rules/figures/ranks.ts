import { derived } from '../../../core/memo.ts';
import { heroCard, itemCard, type Ranks, ranksAt } from '../../model/cards.ts';
import type { AbilityRanks } from '../../model/content/basics.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import { bossOf, isEscort, isHero, monsterCard } from './stats.ts';

/** Ranks are read at every turn of the rules, so those of each card, and of each set of gear on it, are kept. */
interface Known {
  ranks: Ranks;
  with: Map<object, Known>;
}

const INVISIBLE: AbilityRanks = { stealth: 1 };

function adding(known: Known, level: number, source: AbilityRanks | undefined): Known {
  if (!source) return known;
  let next = known.with.get(source);
  if (!next) {
    next = {
      ranks: ranksAt(level, Object.fromEntries(known.ranks), source),
      with: new Map(),
    };
    known.with.set(source, next);
  }
  return next;
}

const blankFor = derived((_setup: DungeonState['setup']): Known => ({ ranks: new Map(), with: new Map() }));

/** By a hero's list of items, which is replaced whenever it changes. */
const knownByGear = new WeakMap<
  Hero['items'],
  { setup: DungeonState['setup']; heroId: string; known: Known }
>();

function withGear({ setup }: DungeonState, hero: Hero): Known {
  const kept = knownByGear.get(hero.items);
  if (kept?.setup === setup && kept.heroId === hero.id) return kept.known;
  const { level, pack } = setup;
  let known = blankFor(setup);
  if (!isEscort(hero)) known = adding(known, level, heroCard(pack, hero.id).abilities);
  for (const { id, equipped } of hero.items) {
    if (equipped) known = adding(known, level, itemCard(pack, id).abilities);
  }
  knownByGear.set(hero.items, { setup, heroId: hero.id, known });
  return known;
}

function heroRanks(state: DungeonState, hero: Hero): Ranks {
  const { level } = state.setup;
  let known = withGear(state, hero);
  if (hero.potion === 'invisibility') known = adding(known, level, INVISIBLE);
  if (hero.boons.length === 0) return known.ranks;
  const boons = hero.boons.filter(({ lasts }) => lasts !== 'attack').map(({ abilities }) => abilities);
  return ranksAt(level, Object.fromEntries(known.ranks), ...boons);
}

/** A figure's own abilities, and those of its gear, potion and feats. A weapon's count only in its attacks. */
export function ranksOf(state: DungeonState, figure: Figure): Ranks {
  if (isHero(figure)) return heroRanks(state, figure);
  const { level } = state.setup;
  const printed = adding(blankFor(state.setup), level, monsterCard(state, figure).abilities);
  return adding(printed, level, bossOf(state, figure)?.abilities).ranks;
}
