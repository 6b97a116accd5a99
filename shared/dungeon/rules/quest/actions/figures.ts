import { shift, xOf, yOf } from '../../../../grid/cell.ts';
import { type Place, placeAt } from '../../../../grid/footprint.ts';
import { areAdjacent, isTileExplored, layoutIn } from '../../../board/ground.ts';
import { itemCard } from '../../../model/cards.ts';
import { isChange } from '../../../model/powers/actions.ts';
import type { ActionOf } from '../../../model/scenario/trigger-actions.ts';
import type { Whom } from '../../../model/scenario/trigger-targets.ts';
import { DIRECTION_OF } from '../../../model/scenario/vocabulary.ts';
import type { Figure, Hero, Monster } from '../../../model/state.ts';
import { changesText } from '../../../reference/triggers/changes.ts';
import { revealTile } from '../../explore/reveal.ts';
import { placeFigure } from '../../figures/enter.ts';
import { takeOut } from '../../figures/inventory.ts';
import { removeMonster } from '../../figures/life.ts';
import { isFree, nearestFree, occupants } from '../../figures/placement.ts';
import { dormantMonster, lowestFreeNumber } from '../../figures/spawn.ts';
import {
  cellsOf,
  isEscort,
  isHero,
  isObject,
  isSwallowed,
  monsterCard,
  nameOf,
  sizeOf,
} from '../../figures/stats.ts';
import { actEffects, castOf } from '../../powers/act.ts';
import type { Step } from '../../step.ts';
import { changeObject, figureOfObject, objectOfFigure, objectSpec } from '../object-fates.ts';
import { isFound } from '../objects.ts';
import { figuresAmong, regionCells, type Situation } from '../targets.ts';
import type { SomeActionRules } from './rule.ts';

const heroesAmong = (whom: Whom, situation: Situation): Hero[] =>
  figuresAmong(whom, situation)
    .filter(isHero)
    .filter((hero) => !isEscort(hero));

const movableAmong = (whom: Whom, situation: Situation): Figure[] =>
  figuresAmong(whom, situation).filter((figure) => !isSwallowed(figure));

function push(step: Step, figure: Figure, { heading, spaces }: ActionOf<'move'>): void {
  const { state } = step;
  const taken = occupants(state, figure.id);
  let to = figure.place;
  for (let moved = 0; moved < spaces; moved++) {
    const next = placeAt(shift(to.cell, ...DIRECTION_OF[heading]), to.turned);
    const isOpen = cellsOf(state, { ...figure, place: to }).every((cell) =>
      areAdjacent(state, [cell], [shift(cell, ...DIRECTION_OF[heading])]),
    );
    if (!isOpen || !isFree(state, sizeOf(state, figure), next, taken)) break;
    to = next;
  }
  if (to !== figure.place) placeFigure(step, figure, to);
}

function teleport(step: Step, figure: Figure, region: string): void {
  const { state } = step;
  const places = regionCells(state, region)
    .filter((cell) => layoutIn(state).tileAt(cell))
    .map((cell): Place => placeAt(cell, figure.place.turned));
  const taken = occupants(state, figure.id);
  const free = (): Place | undefined =>
    places.find((place) => isFree(state, sizeOf(state, figure), place, taken));
  const [first] = places;
  const tile = first && layoutIn(state).tileAt(first.cell);
  if (!first || !tile) return;
  if (!free() && !isTileExplored(state, tile)) revealTile(step, tile);
  placeFigure(step, figure, free() ?? first);
}

function remove(step: Step, figure: Figure): void {
  const { state } = step;
  if (isHero(figure) && !isEscort(figure)) return;
  step.log('log.leavesBoard', { who: nameOf(state, figure) });
  if (isHero(figure)) {
    state.escorts = state.escorts.filter(({ id }) => id !== figure.id);
    step.sightChanged = true;
    step.show({ kind: 'slain', figureId: figure.id, cells: cellsOf(state, figure) });
    return;
  }
  removeMonster(step, figure);
  const found = objectOfFigure(state, figure);
  if (found) changeObject(state, found.id, { fate: 'gone' });
}

function transform(step: Step, monster: Monster, action: ActionOf<'transform'>): void {
  const { state } = step;
  const who = nameOf(state, monster);
  const breed = { kind: action.monster, master: action.master ?? false, boss: monster.boss ?? undefined };
  const { kind, master, maxLife } = dormantMonster(state, monster.id, breed, monster.place);
  const wounds = action.keepsWounds ? monster.maxLife - monster.life : 0;
  const number =
    monster.boss !== null || kind === monster.kind ? monster.number : lowestFreeNumber(state, kind);
  const next = { ...monster, kind, master, number, maxLife, life: Math.max(1, maxLife - wounds) };
  delete next.card;
  delete next.ownMaxLife;
  const place = nearestFree(state, sizeOf(state, next), monster.place, monster.id);
  // With no room for the new base anywhere, it stays as it is.
  if (!place) return;
  state.monsters = state.monsters.map((each) => (each === monster ? { ...next, place } : each));
  step.sightChanged = true;
  const cue = { kind: 'appear', figureId: monster.id, cells: cellsOf(state, { ...next, place }) } as const;
  step.log('log.transforms', { who, name: monsterCard(state, next).name }, cue);
}

/** Those furthest along the way go first, so that the others do not stop against them. */
function inOrderOfPushing(figures: Figure[], { heading }: ActionOf<'move'>): Figure[] {
  const [dx, dy] = DIRECTION_OF[heading];
  const along = ({ place }: Figure): number => xOf(place.cell) * dx + yOf(place.cell) * dy;
  return figures.toSorted((a, b) => along(b) - along(a));
}

export const figureActions = {
  affect(step, { whom, does, lasts = 'game' }, situation) {
    const { state, actor } = situation;
    const changes = does.filter(isChange);
    // The same changes do not pile up on a figure, however often they are given.
    const loan = { key: `trigger/${JSON.stringify(changes)}`, lasts };
    for (const figure of figuresAmong(whom, situation)) {
      if (changes.length > 0)
        step.log('log.ruleBegins', { who: nameOf(state, figure), changes: changesText(changes) });
      step.queue(...actEffects(does, [figure], castOf(figure, actor), loan));
    }
  },
  move(step, action, situation) {
    for (const figure of inOrderOfPushing(movableAmong(action.whom, situation), action))
      push(step, figure, action);
  },
  teleport(step, { whom, region }, situation) {
    for (const figure of movableAmong(whom, situation)) teleport(step, figure, region);
  },
  remove(step, { whom }, situation) {
    for (const figure of figuresAmong(whom, situation)) remove(step, figure);
  },
  transform(step, action, situation) {
    for (const figure of figuresAmong(action.whom, situation)) {
      if (!isHero(figure) && !isObject(figure) && figure.life > 0) transform(step, figure, action);
    }
  },
  give(step, { whom, item }, situation) {
    const { state } = step;
    for (const hero of heroesAmong(whom, situation)) {
      step.log('log.receives', { who: nameOf(state, hero), item: itemCard(state.setup.pack, item).name });
      step.queue({ kind: 'loot.receive', figureId: hero.id, item });
    }
  },
  take(step, { whom, item }, situation) {
    for (const hero of heroesAmong(whom, situation)) {
      const slot = hero.items.findIndex(({ id }) => id === item);
      const card = slot < 0 ? undefined : takeOut(step, hero, slot);
      if (card) step.log('log.givesUp', { who: nameOf(step.state, hero), item: card.name });
    }
  },
  coins(step, { whom, by }, situation) {
    for (const hero of heroesAmong(whom, situation)) {
      const change = Math.max(by, -hero.coins);
      if (change === 0) continue;
      hero.coins += change;
      const key = change > 0 ? 'log.gainsCoins' : 'log.losesCoins';
      step.log(key, { who: nameOf(step.state, hero), coins: Math.abs(change) });
    }
  },
  removeObject(step, { object }) {
    const { state } = step;
    const spec = objectSpec(state, object);
    const figure = figureOfObject(state, object);
    if (figure) remove(step, figure);
    else if (spec && !isFound(state, spec)) state.objectsGone = [...(state.objectsGone ?? []), object];
    else if (spec && state.objects?.some(({ id, fate }) => id === object && fate === 'whole')) {
      changeObject(state, object, { fate: 'gone', carrierId: null });
      step.log('log.leavesBoard', { who: spec.name });
    }
  },
} satisfies SomeActionRules;
