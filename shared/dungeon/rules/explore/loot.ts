import { randomBelow } from '../../../core/random.ts';
import { itemCard, tierAt, tierIndexAt } from '../../model/cards.ts';
import type { Item, Pack } from '../../model/content/schema.ts';
import { type Cache, cacheIds, cacheNamed, isInDecks } from '../../model/content/treasure-decks.ts';
import { TIERS } from '../../model/content/vocabulary.ts';
import { message } from '../../model/messages/index.ts';
import { resalePrice } from '../../model/prices.ts';
import type { DungeonState, Hero, Treasure } from '../../model/state.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import { discard, keepingChoices } from '../figures/inventory.ts';
import { nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { isWithdrawn } from './withdrawn.ts';

/** V9.4 */
const GOLD_PER_HERO = 100;
/** The level's treasures, or the best below that the pack has. */
export function treasureDeck(pack: Pack, level: number, boxTreasures = false): string[] {
  const decks = TIERS.slice(0, tierIndexAt(level) + 1).map((tier) => {
    const items = pack.items.filter(
      (item) => item.source === tier && isInDecks(item, boxTreasures) && !isWithdrawn(item),
    );
    const caches = items.some(({ box }) => box) ? cacheIds(tier) : [];
    return [...items.flatMap(({ id, copies = 1 }) => new Array<string>(copies).fill(id)), ...caches];
  });
  const deck = decks.findLast((cards) => cards.length > 0);
  // A game saved before the box's cards came has none of them.
  return deck ?? (boxTreasures ? treasureDeck(pack, level) : []);
}

export function treasureAt(state: DungeonState, hero: Hero): Treasure[] {
  return state.treasure.filter((treasure) => treasure.cell === hero.place.cell);
}

function lift(step: Step, treasure: Treasure): void {
  step.state.treasure = step.state.treasure.filter((other) => other !== treasure);
  step.show({ kind: 'loot', cells: [treasure.cell] });
}

/** Gold, keys and items cost nothing to pick up, so a hero takes them in passing. */
export function pickUp(step: Step, hero: Hero): void {
  const { state } = step;
  for (const treasure of treasureAt(state, hero).filter(({ kind }) => kind !== 'chest')) {
    const who = nameOf(state, hero);
    lift(step, treasure);
    const key = state.setup.scenario.keys.find(({ id }) => id === treasure.id);
    if (treasure.kind === 'gold') {
      for (const member of state.heroes) member.coins += GOLD_PER_HERO;
      step.log('log.gold', { who, coins: GOLD_PER_HERO });
      announce(step, 'goldTaken', undefined, hero);
    } else if (treasure.kind === 'key' && key) {
      state.keys = [...state.keys, key.id];
      step.log('log.picksUp', { who, item: key.name });
      announce(step, 'keyTaken', key.id, hero);
    } else if (treasure.id !== null) {
      step.log('log.picksUp', { who, item: itemCard(state.setup.pack, treasure.id).name });
      step.queue({ kind: 'loot.receive', figureId: hero.id, item: treasure.id });
    }
  }
}

export function openChest(step: Step, hero: Hero, chest: Treasure): void {
  lift(step, chest);
  step.log('log.chest', { who: nameOf(step.state, hero) });
  announce(step, 'chestOpened');
  for (const member of step.state.heroes) {
    if (member !== hero || chest.id === null) step.queue({ kind: 'loot.draw', figureId: member.id });
    else {
      const title = message('choice.named', { name: itemCard(step.state.setup.pack, chest.id).name });
      step.queue(powerRoll('heroes', title, 1), {
        kind: 'loot.darkRelic',
        figureId: hero.id,
        item: chest.id,
      });
    }
  }
}

/** B2.14: on a blank the dark relic is gone. Otherwise it takes the place of the hero's treasure. */
export function resolveDarkRelic(step: Step, hero: Hero, item: Item): void {
  const escapes = rolledTotals(step.state).blank;
  explainRoll(
    step,
    message(escapes ? 'log.relicEscaped' : 'log.bound', { who: nameOf(step.state, hero), item: item.name }),
  );
  step.queue(
    escapes
      ? { kind: 'loot.draw', figureId: hero.id }
      : { kind: 'loot.keep', figureId: hero.id, item: item.id, equip: true },
  );
}

/** The hero keeps its contents, and draws again. It leaves the deck for good, so the draws come to an end. */
function openCache(step: Step, hero: Hero, { coins, potion }: Cache): void {
  const { state } = step;
  const item = state.setup.pack.items.find((each) => potion !== null && each.potion === potion);
  hero.coins += coins;
  step.log('log.cache', {
    who: nameOf(state, hero),
    coins,
    item: item?.name ?? '',
    hasItem: String(Boolean(item)),
  });
  if (item) step.queue({ kind: 'loot.receive', figureId: hero.id, item: item.id });
  step.queue({ kind: 'loot.draw', figureId: hero.id });
}

function drawCard(step: Step): Item | Cache | null {
  const { state } = step;
  if (state.deck.length === 0 && state.discards.length > 0) {
    state.deck = state.discards;
    state.discards = [];
    step.log('log.reshuffle');
  }
  if (state.deck.length === 0) return null;
  step.exposed = 'roll';
  const index = randomBelow(state, state.deck.length);
  const id = state.deck[index];
  state.deck = state.deck.toSpliced(index, 1);
  return id === undefined ? null : (cacheNamed(id) ?? itemCard(state.setup.pack, id));
}

/** V1.8 */
export function drawTreasure(step: Step, hero: Hero): void {
  const { state } = step;
  const who = nameOf(state, hero);
  const item = drawCard(step);
  if (!item) {
    const coins = resalePrice({ source: tierAt(state.setup.level) });
    hero.coins += coins;
    step.log('log.noTreasureLeft', { who, coins });
    return;
  }
  if (!('id' in item)) {
    openCache(step, hero, item);
    return;
  }
  const prompt = message('ask.treasure', { who, item: item.name });
  step.log('log.draws', { who, item: item.name });
  step.ask({ topic: 'treasure', side: 'heroes', figureId: hero.id, item: item.id, prompt }, [
    ...keepingChoices(state, hero, item),
    {
      label: message('choice.cash', { coins: resalePrice(item) }),
      icon: 'two-coins',
      effects: [{ kind: 'loot.cash', figureId: hero.id, item: item.id }],
    },
  ]);
}

export function cashTreasure(step: Step, hero: Hero, item: Item): void {
  const coins = resalePrice(item);
  hero.coins += coins;
  discard(step.state, item);
  step.log('log.cashes', { who: nameOf(step.state, hero), item: item.name, coins });
}
