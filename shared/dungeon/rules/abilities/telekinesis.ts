import type { Message } from '../../../core/message.ts';
import { type Cell, inReadingOrder, neighbours } from '../../../grid/cell.ts';
import { isSmall, placeAt } from '../../../grid/footprint.ts';
import { areAdjacent, doorState, isExplored, isObstacle, trapAt } from '../../board/ground.ts';
import type { AbilityDetail, Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { Choice, DungeonState, Figure, Hero, Treasure } from '../../model/state.ts';
import { lookoutOf } from '../board.ts';
import { refuseLock, workDoor } from '../deeds/door.ts';
import { doorCells, doorId, doorsBeside, findDoor, isDoorKnown } from '../explore/doors.ts';
import { pickUp } from '../explore/loot.ts';
import { spendFatigue } from '../figures/corruption.ts';
import { placeFigure } from '../figures/enter.ts';
import { freePlacesWithin } from '../figures/placement.ts';
import {
  allFigures,
  figureById,
  isHero,
  isObject,
  isOnBoard,
  isSwallowed,
  nameOf,
  sizeOf,
} from '../figures/stats.ts';
import { setOff } from '../hazards/collapsing.ts';
import type { Step } from '../step.ts';
import type { Ability } from './ability.ts';
import { markUsed, neverMind } from './knack.ts';

const FATIGUE_COST = 1;

const seer = (state: DungeonState, hero: Hero): ((cell: Cell) => boolean) => {
  const lookout = lookoutOf(state, hero, 'pastFigures');
  return (cell) => isExplored(state, cell) && lookout.sees([hero.place.cell], cell);
};

const carryOn = (hero: Figure, detail: AbilityDetail): Effect[] => [
  { kind: 'ability', ability: 'telekinesis', figureId: hero.id, detail },
];

const lootAt = (state: DungeonState, cell: unknown): Treasure | undefined =>
  state.treasure.find(
    (treasure) => treasure.cell === cell && (treasure.kind === 'gold' || treasure.kind === 'chest'),
  );

/** Where a figure, named by its id, or the treasure on a cell can be moved to. */
function destinations(state: DungeonState, hero: Hero, subject: string | number): Cell[] {
  const figure = figureById(state, String(subject));
  const from = figure?.place.cell ?? Number(subject);
  const cells = figure
    ? freePlacesWithin(state, figure, 1).map(({ cell }) => cell)
    : neighbours(from).filter(
        (cell) => areAdjacent(state, [from], [cell]) && !isObstacle(state, cell) && !lootAt(state, cell),
      );
  return cells.filter(seer(state, hero));
}

function firstChoices(state: DungeonState, hero: Hero): Choice[] {
  const seen = new Set(lookoutOf(state, hero, 'pastFigures').allSeenFrom([hero.place.cell]));
  const sees = (cell: Cell): boolean => seen.has(cell);
  const doors = doorsBeside(state, seen)
    .filter(
      (door) => isDoorKnown(state, door) && !doorState(state, door).open && !refuseLock(state, door, true),
    )
    .sort((a, b) => doorId(a) - doorId(b))
    .map(
      (door): Choice => ({
        label: message('offer.open', { kind: door.spec.kind }),
        icon: 'wooden-door',
        cells: doorCells(door),
        effects: carryOn(hero, { stage: 'open', subject: doorId(door) }),
      }),
    );
  const traps = inReadingOrder(
    state.traps.filter(({ detected, kind }) => detected && isCollapsing(kind)).flatMap(({ cells }) => cells),
  )
    .filter(sees)
    .map(
      (cell): Choice => ({
        label: message('choice.springTrap'),
        icon: 'wolf-trap',
        cells: [cell],
        effects: carryOn(hero, { stage: 'spring', subject: cell }),
      }),
    );
  const figures = allFigures(state)
    .filter(
      (figure) =>
        figure !== hero && !isSwallowed(figure) && !isObject(figure) && isSmall(sizeOf(state, figure)),
    )
    .map((figure) => ({
      subject: figure.id,
      cell: figure.place.cell,
      label: message('choice.shiftFigure', { target: nameOf(state, figure) }),
    }));
  const loot = inReadingOrder(state.treasure.map(({ cell }) => cell).filter(sees))
    .filter((cell) => lootAt(state, cell))
    .map((cell) => ({
      subject: cell,
      cell,
      label: message('choice.shiftLoot', { kind: lootAt(state, cell)?.kind ?? '' }),
    }));
  const movable = [...figures, ...loot]
    .filter(({ subject, cell }) => sees(cell) && destinations(state, hero, subject).length > 0)
    .map(
      ({ subject, cell, label }): Choice => ({
        label,
        icon: 'move',
        cells: [cell],
        effects: carryOn(hero, { stage: 'pick', subject }),
      }),
    );
  return [...doors, ...traps, ...movable];
}

function ask(step: Step, hero: Hero, prompt: Message, choices: Choice[]): void {
  step.ask({ topic: 'telekinesis', side: 'heroes', figureId: hero.id, prompt }, [...choices, neverMind()]);
}

function carryOut(step: Step, hero: Hero, { stage, subject, to }: AbilityDetail): void {
  const { state } = step;
  const door = stage === 'open' && findDoor(state, Number(subject), false);
  const trap = stage === 'spring' && trapAt(state, Number(subject));
  const figure = figureById(state, String(subject));
  const loot = lootAt(state, subject);
  if (door) workDoor(step, hero, door, true);
  else if (trap) setOff(step, trap);
  else if (figure && to !== undefined) placeFigure(step, figure, placeAt(to));
  else if (loot && to !== undefined) {
    state.treasure = state.treasure.map((other) => (other === loot ? { ...loot, cell: to } : other));
    const catcher = state.heroes.find((each) => isOnBoard(each) && each.place.cell === to);
    if (catcher) pickUp(step, catcher);
  }
}

/** V7.5 */
export const telekinesis: Ability = {
  knack: {
    icon: 'magic-palm',
    label: 'offer.telekinesis',
    detail: 'detail.telekinesis',
    refuse(state, hero) {
      if (hero.fatigue < FATIGUE_COST)
        return message('refuse.noFatigue', { who: nameOf(state, hero), cost: FATIGUE_COST });
      return firstChoices(state, hero).length > 0 ? null : message('refuse.nothingInSight');
    },
    use: (step, hero) =>
      ask(
        step,
        hero,
        message('ask.telekinesis', { who: nameOf(step.state, hero) }),
        firstChoices(step.state, hero),
      ),
  },
  resume(step, hero, detail) {
    const { state } = step;
    if (!isHero(hero) || detail?.subject === undefined || hero.fatigue < FATIGUE_COST) return;
    const { subject } = detail;
    if (detail.stage === 'pick') {
      const places = destinations(state, hero, subject).map(
        (to): Choice => ({
          label: message('choice.here'),
          cells: [to],
          effects: carryOn(hero, { stage: 'move', subject, to }),
        }),
      );
      ask(step, hero, message('ask.whereTo'), places);
      return;
    }
    spendFatigue(step, hero, FATIGUE_COST);
    markUsed(state, 'telekinesis');
    step.log('log.telekinesis', { who: nameOf(state, hero) });
    carryOut(step, hero, detail);
  },
};
