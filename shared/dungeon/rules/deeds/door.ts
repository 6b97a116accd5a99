import type { Message } from '../../../core/message.ts';
import type { LocalText } from '../../../core/text.ts';
import type { Cell } from '../../../grid/cell.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/door.ts';
import * as fr from '../../../locales/fr/dungeon/door.ts';
import { doorState, isExplored, isTileExplored, layoutIn, setDoor } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { Door, Tile } from '../../model/scenario/layout.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { doorCells, doorsteps, findDoor, isStraddled, passageExits, swingDoor } from '../explore/doors.ts';
import { revealTile } from '../explore/reveal.ts';
import { bossOf, cellsOf, isHero, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import type { DeedRule } from './rule.ts';

const phrases = catalogue({ en, fr });

/** For a door that the referee has locked, and that no key opens. */
const BOLT = { name: phrases.bolt.name, colour: '#9aa3ad' };

const BAR = { name: phrases.bar.name, colour: '#9aa3ad' };

/** The referee may have unlocked it, and then it is an ordinary door. */
export const isBarred = (state: DungeonState, door: Door): boolean =>
  door.spec.barred === true && doorState(state, door).locked;

export function keyOf(state: DungeonState, door: Door): { name: LocalText; colour: string } {
  if (door.spec.barred) return BAR;
  const { name, colour } = state.setup.scenario.keys.find(({ id }) => id === door.spec.key) ?? BOLT;
  return { name, colour };
}

export function refuseLock(state: DungeonState, door: Door, open: boolean): Message | null {
  if (isBarred(state, door)) return message('refuse.barred');
  if (!open || !doorState(state, door).locked) return null;
  if (door.spec.key === undefined) return message('refuse.bolted');
  return state.keys.includes(door.spec.key)
    ? null
    : message('refuse.locked', { key: keyOf(state, door).name });
}

/** V3.5: the unexplored secret passages behind a secret door that has been found. */
function passagesBehind(state: DungeonState, door: Door): Tile[] {
  if (door.spec.kind !== 'secret' || !doorState(state, door).found) return [];
  const tiles = new Set(doorCells(door).flatMap((cell) => layoutIn(state).tileAt(cell) ?? []));
  return [...tiles].filter((tile) => tile.spec.secret && !isTileExplored(state, tile));
}

function refuseMonster(state: DungeonState, monster: Figure, door: Door): Message | null {
  const { found, locked } = doorState(state, door);
  // V3.5, V3.7
  const isInside = cellsOf(state, monster).some((cell) => passageExits(state, cell).includes(door));
  if (!found && !isInside) return message('refuse.undiscovered');
  if (isBarred(state, door)) return message('refuse.barred');
  const passages = passagesBehind(state, door);
  const mayOpenOn = (cell: Cell): boolean =>
    isExplored(state, cell) || passages.some(({ cells }) => cells.includes(cell));
  if (!doorCells(door).every(mayOpenOn)) return message('refuse.unexploredDoor');
  const isRuneDoor = locked || door.spec.key !== undefined;
  return isRuneDoor && !bossOf(state, monster) ? message('refuse.runeDoor') : null;
}

export function workDoor(step: Step, actor: Figure, target: Door, open: boolean): void {
  const { state } = step;
  const who = nameOf(state, actor);
  if (open && isHero(actor) && doorState(state, target).locked) {
    setDoor(state, target, { locked: false });
    step.log('log.unlocks', { who, key: keyOf(state, target).name });
  }
  step.log(open ? 'log.opens' : 'log.closes', { who, kind: target.spec.kind });
  const passages = open && !isHero(actor) ? passagesBehind(state, target) : [];
  swingDoor(step, target, open);
  for (const passage of passages) revealTile(step, passage);
}

export const door: DeedRule<'door', Figure> = {
  price: { movement: 2 },
  monstersToo: true,

  refuse({ state, actor, seesSecrets }, deed) {
    const target = findDoor(state, deed.door, seesSecrets && !isHero(actor));
    if (!target) return message('refuse.noDoor');
    if (doorState(state, target).open === deed.open)
      return message('refuse.doorAlready', { open: String(deed.open) });
    const refusal = isHero(actor)
      ? refuseLock(state, target, deed.open)
      : refuseMonster(state, actor, target);
    if (refusal) return refusal;
    if (!deed.open && isStraddled(state, target)) return message('refuse.doorBlocked');
    const within = doorsteps(state, target);
    const isNear = cellsOf(state, actor).some((cell) => within.has(cell));
    return isNear ? null : message('refuse.doorTooFar', { who: nameOf(state, actor) });
  },

  perform(step, actor, deed) {
    const target = findDoor(step.state, deed.door, true);
    if (target) workDoor(step, actor, target, deed.open);
  },
};
