import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import {
  doorState,
  isExplored,
  isObstacle,
  isTileExplored,
  layoutIn,
  setDoor,
  trapAt,
} from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { Tile } from '../../model/scenario/layout.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import { findDoor, isDoorKnown, isStraddled, swingDoor } from '../explore/doors.ts';
import { frontier, revealTile, tilesInSight } from '../explore/reveal.ts';
import { cellsOf, figureById, heroesSide } from '../figures/stats.ts';
import type { Handlers } from '../handlers/handler.ts';
import type { Seat } from '../seats.ts';
import type { Step } from '../step.ts';
import { dropOrphanedQuestion } from './flow.ts';
import { logApart, logRuling, TOOL } from './tool.ts';

const isOn = (state: DungeonState, figure: Figure, tile: Tile): boolean =>
  cellsOf(state, figure).some((cell) => layoutIn(state).tileAt(cell) === tile);

/** A seat that does not see secrets learns nothing of what lies under an unexplored cell. */
function knownTile(state: DungeonState, seat: Seat, at: Cell): Tile | undefined {
  const isKnown = seat.seesSecrets || isExplored(state, at) || frontier(state).includes(at);
  return isKnown ? layoutIn(state).tileAt(at) : undefined;
}

function refuseHiding(state: DungeonState, tile: Tile): Message | null {
  const isHeroOnIt = (hero: Hero): boolean => isOn(state, figureById(state, hero.inside) ?? hero, tile);
  if (heroesSide(state).some(isHeroOnIt)) return message('refuse.heroOnTile');
  const hidden: DungeonState = {
    ...state,
    tiles: state.tiles.with(tile.index, 'hiddenAgain'),
    monsters: state.monsters.filter((monster) => !isOn(state, monster, tile)),
  };
  return tilesInSight(hidden).includes(tile) ? message('refuse.tileInSight') : null;
}

function hideTile(step: Step, tile: Tile): void {
  const { state } = step;
  const stowed = state.monsters.filter((monster) => isOn(state, monster, tile));
  state.tiles = state.tiles.with(tile.index, 'hiddenAgain');
  state.monsters = state.monsters.filter((monster) => !stowed.includes(monster));
  state.stowed = [...state.stowed, ...stowed.map((monster) => ({ tile: tile.index, monster }))];
  step.sightChanged = true;
  dropOrphanedQuestion(step);
}

export const refereeBoard: Handlers<'referee.setDoor' | 'referee.setTrap' | 'referee.setTile'> = {
  'referee.setDoor': {
    ...TOOL,
    refuse(state, { door: id, to }, seat) {
      const door = findDoor(state, id, seat.seesSecrets);
      if (!door) return message('refuse.noDoor');
      if (to === 'hidden' && door.spec.kind !== 'secret') return message('refuse.notSecret');
      return to !== 'open' && to !== 'unlocked' && isStraddled(state, door)
        ? message('refuse.doorBlocked')
        : null;
    },
    perform(step, { door: id, to }) {
      const { state } = step;
      const door = findDoor(state, id, true);
      if (!door) return;

      const wasKnown = isDoorKnown(state, door);
      if (to === 'open' || to === 'closed' || (to === 'locked' && doorState(state, door).open))
        swingDoor(step, door, to === 'open');
      if (to === 'locked' || to === 'unlocked') setDoor(state, door, { locked: to === 'locked' });
      if (to === 'hidden') setDoor(state, door, { open: false, found: false });
      logRuling(step, wasKnown || isDoorKnown(state, door), 'log.referee.door', { to });
    },
  },

  'referee.setTrap': {
    ...TOOL,
    refuse(state, { at }, seat) {
      const isFloor = seat.seesSecrets ? layoutIn(state).tileAt(at) !== undefined : isExplored(state, at);
      if (!isFloor) return message('refuse.notExplored');
      return isObstacle(state, at) ? message('refuse.cannotStop') : null;
    },
    perform(step, { at, kind, detected }) {
      const { state } = step;
      const old = trapAt(state, at);
      const wasKnown = old?.detected === true && old.cells.some((cell) => isExplored(state, cell));
      state.traps = state.traps.filter(({ cells }) => !cells.includes(at));
      if (kind) state.traps = [...state.traps, { cells: [at], kind, detected, spec: null }];
      const isKnown = kind !== null && detected && isExplored(state, at);
      // V3.9: the heroes are not told a pit from a cave-in.
      const shown = isKnown ? (isCollapsing(kind) ? 'marker' : kind) : 'none';
      const told =
        isKnown || wasKnown ? message('log.referee.trap', { trap: shown }) : message('log.referee.hidden');
      logApart(step, message('log.referee.trap', { trap: kind ?? 'none' }), told);
    },
  },

  'referee.setTile': {
    ...TOOL,
    refuse(state, { at, revealed }, seat) {
      const tile = knownTile(state, seat, at);
      if (!tile) return message('refuse.noTile');
      if (isTileExplored(state, tile) === revealed) return message('refuse.noChange');
      return revealed ? null : refuseHiding(state, tile);
    },
    perform(step, { at, revealed }) {
      const tile = layoutIn(step.state).tileAt(at);
      if (!tile) return;
      step.log(revealed ? 'log.referee.reveals' : 'log.referee.hides', { tile: tile.spec.name });
      if (revealed) revealTile(step, tile);
      else hideTile(step, tile);
    },
  },
};
