import { derived, memo } from '../../../core/memo.ts';
import { type Cell, distance, inReadingOrder } from '../../../grid/cell.ts';
import { placeAt } from '../../../grid/footprint.ts';
import type { Board } from '../../board/board.ts';
import {
  fogCells,
  isExplored,
  isOutdoors,
  isSealed,
  isTileExplored,
  layoutIn,
  unsealedCells,
} from '../../board/ground.ts';
import { Lookout } from '../../board/sight.ts';
import { groundOf, unexploredInLine } from '../../board/state-ground.ts';
import { layoutOf, type Tile } from '../../model/scenario/layout.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { DungeonState, Hero, Monster } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { boardOf, pieceOf } from '../board.ts';
import { bringIntoPlay, dormantMonster } from '../figures/spawn.ts';
import { heroesSide, isOnBoard } from '../figures/stats.ts';
import { renewPowers } from '../powers/spent.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { closetOpened, closetsOf } from './closets.ts';
import { noticePassageExits } from './doors.ts';

export const tileId = (state: DungeonState, tile: Tile): number => unsealedCells(state, tile)[0] ?? 0;

/** The places in the scenario's list of each tile's monsters. */
const monstersByTile = derived((scenario: Scenario) => {
  const layout = layoutOf(scenario);
  const places = layout.tiles.map((): number[] => []);
  for (const [index, { at }] of scenario.monsters.entries())
    places[layout.tileAt(layout.cellOf(at))?.index ?? -1]?.push(index);
  return places;
});

/** The monsters that a tile has yet to show, for this party. */
export function monstersWaitingOn(state: DungeonState, tile: Tile): Monster[] {
  if (state.tiles[tile.index] !== 'unexplored') {
    return state.stowed.filter((stowed) => stowed.tile === tile.index).map((stowed) => stowed.monster);
  }
  const layout = layoutIn(state);
  const party = state.heroes.length;
  const { scenario } = state.setup;
  return (monstersByTile(scenario)[tile.index] ?? []).flatMap((index) => {
    const spec = scenario.monsters[index];
    if (!spec || party < spec.minHeroes || party > spec.maxHeroes) return [];
    return dormantMonster(state, `waiting#${index}`, spec, placeAt(layout.cellOf(spec.at), spec.turned));
  });
}

/** Brings a tile's monsters into play, but for those in a closet that is still shut. */
function wake(step: Step, tile: Tile, monsters: readonly Monster[]): void {
  const { state } = step;
  state.stowed = state.stowed.filter((stowed) => stowed.tile !== tile.index);
  for (const monster of monsters) {
    if (isSealed(state, monster.place.cell)) {
      state.stowed = [...state.stowed, { tile: tile.index, monster }];
      continue;
    }
    bringIntoPlay(step, monster);
    renewPowers(state, 'area');
    step.queue({ kind: 'wanderer.reclaim', monster: monster.kind, master: monster.master });
  }
}

function revealCloset(step: Step, tile: Tile, cells: readonly Cell[]): void {
  const { state } = step;
  const opened = new Set(cells);
  state.sealed = state.sealed?.filter((cell) => !opened.has(cell));
  step.exposed ??= 'reveal';
  step.sightChanged = true;
  step.log('log.closetRevealed', { tile: tile.spec.name }, { kind: 'reveal', tileId: tileId(state, tile) });
  wake(step, tile, monstersWaitingOn(state, tile));
}

/** V3.3: everything on the tile appears with it. */
export function revealTile(step: Step, tile: Tile): void {
  const { state } = step;
  const isFirstTime = state.tiles[tile.index] === 'unexplored';
  const monsters = monstersWaitingOn(state, tile);
  const closets = isFirstTime ? closetsOf(state, tile) : [];
  if (closets.length > 0) state.sealed = [...(state.sealed ?? []), ...closets];
  state.tiles = state.tiles.with(tile.index, 'explored');
  step.exposed ??= 'reveal';
  step.sightChanged = true;
  step.log('log.revealed', { tile: tile.spec.name }, { kind: 'reveal', tileId: tileId(state, tile) });
  wake(step, tile, monsters);
  if (!isFirstTime) return;
  if (tile.spec.story) step.log('story.told', { title: tile.spec.name, text: tile.spec.story });
  announce(step, 'tileRevealed', tile.key);
}

const hiddenStairs = (state: DungeonState): Cell[] =>
  [...layoutIn(state).stairs]
    .filter(([near, far]) => isExplored(state, near) && !isExplored(state, far))
    .map(([, far]) => far);

/** The unexplored cells that the heroes know of: fog tokens, and the far ends of stairs. */
export const frontier = (state: DungeonState): Cell[] => [...fogCells(state), ...hiddenStairs(state)];

const watchedMemo = memo<Cell[]>();

function watchersOf(state: DungeonState): { hero: Hero; eye: Cell; lookout: Lookout }[] {
  const board = boardOf(state);
  return state.heroes.filter(isOnBoard).map((hero) => ({
    hero,
    eye: hero.place.cell,
    lookout: new Lookout(board, pieceOf(state, hero), 'revealing'),
  }));
}

function unexploredTilesAt(state: DungeonState, cells: readonly Cell[]): Tile[] {
  if (cells.length === 0) return [];
  const tiles = new Set(cells.flatMap((cell) => layoutIn(state).tileAt(cell) ?? []));
  return [...tiles].filter((tile) => !isTileExplored(state, tile));
}

/** The tiles behind the fog tokens and stairs in sight (V3.2). Outdoors, sight lifts no fog (V8.3). */
function tilesAtFrontier(state: DungeonState): Tile[] {
  const cells = watchedMemo(state.setup, [state.tiles, state.sealed, state.doors], () =>
    inReadingOrder(isOutdoors(state) ? hiddenStairs(state) : frontier(state)),
  );
  if (cells.length === 0) return [];
  const watchers = watchersOf(state);
  const seen = cells.filter((cell) => watchers.some(({ eye, lookout }) => lookout.sees([eye], cell)));
  return unexploredTilesAt(state, seen);
}

/** V3.1: a line may graze a fog token that is itself out of sight, and reach a space beyond. Nearest first. */
function tilesPastFrontier(state: DungeonState): Tile[] {
  if (isOutdoors(state) || fogCells(state).length === 0) return [];
  const inLineOf = (hero: Hero): readonly Cell[] =>
    unexploredInLine(state, hero.place.cell, hasTrait(state, hero, 'seesThrough'));
  if (!state.heroes.some((hero) => isOnBoard(hero) && inLineOf(hero).length > 0)) return [];
  const seen = watchersOf(state).flatMap(({ hero, eye, lookout }) =>
    inLineOf(hero)
      .filter((cell) => lookout.sees([eye], cell))
      .map((cell) => ({ cell, away: distance(eye, cell) })),
  );
  const nearestFirst = seen.sort((a, b) => a.away - b.away || a.cell - b.cell).map(({ cell }) => cell);
  return unexploredTilesAt(state, nearestFirst);
}

/** The unexplored tiles that a hero has sight of (V3.1). */
export const tilesInSight = (state: DungeonState): Tile[] => [
  ...new Set([...tilesAtFrontier(state), ...tilesPastFrontier(state)]),
];

/** The latest board on which the heroes had nothing new to see. */
let seenOut: Board | undefined;

/**
 * Lays only the nearest tiles, whose monsters may hide the next. A new tile marks sight as changed again,
 * so the caller comes back for what lies behind it.
 */
export function lookAround(step: Step): void {
  const { state } = step;
  const board = boardOf(state);
  if (board === seenOut) return;
  for (const hero of heroesSide(state).filter(isOnBoard)) noticePassageExits(step, hero);
  const closet = closetOpened(state);
  if (closet) {
    revealCloset(step, closet.tile, closet.cells);
    return;
  }
  const nearest = tilesAtFrontier(state);
  const tiles = nearest.length > 0 ? nearest : tilesPastFrontier(state).slice(0, 1);
  for (const tile of tiles) revealTile(step, tile);
  if (tiles.length === 0 && groundOf(state) === board.ground) seenOut = board;
}
