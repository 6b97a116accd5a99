import type { Cell } from '../../../grid/cell.ts';
import { layoutIn } from '../../board/ground.ts';
import type { Whom } from '../../model/scenario/trigger-targets.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import {
  allFigures,
  cellsOf,
  escortId,
  isEscort,
  isHero,
  isObject,
  isOnBoard,
  objectKind,
} from '../figures/stats.ts';

/** All that a trigger's parts may read. */
export interface Situation {
  state: DungeonState;
  /** The figure that set the trigger off. */
  actor: Figure | null;
}

export function regionCells(state: DungeonState, id: string): Cell[] {
  const region = state.setup.scenario.regions.find((each) => each.id === id);
  return region ? layoutIn(state).cellsIn(region) : [];
}

/** Any part of a base counts. */
export function standsIn(
  state: DungeonState,
  figure: Figure,
  { region, tile }: { region?: string | undefined; tile?: string | undefined },
): boolean {
  const base = cellsOf(state, figure);
  const isInRegion = region === undefined || regionCells(state, region).some((cell) => base.includes(cell));
  return (
    isInRegion && (tile === undefined || base.some((cell) => layoutIn(state).tileAt(cell)?.key === tile))
  );
}

export const carries = (state: DungeonState, figure: Figure, object: string): boolean =>
  state.objects?.some(({ id, carrierId }) => id === object && carrierId === figure.id) ?? false;

export function isAmong(whom: Whom, figure: Figure, { state, actor }: Situation): boolean {
  const monster = isHero(figure) || isObject(figure) ? null : figure;
  switch (whom.kind) {
    case 'actor':
      return figure.id === actor?.id;
    case 'heroes':
      return isHero(figure) && !isEscort(figure) && standsIn(state, figure, whom);
    case 'monsters':
      return (
        monster !== null && (whom.monster ?? monster.kind) === monster.kind && standsIn(state, figure, whom)
      );
    case 'everyone':
      return !isObject(figure) && standsIn(state, figure, whom);
    case 'hero':
      return figure.id === whom.hero;
    case 'boss':
      return monster?.boss === whom.boss;
    case 'escort':
      return figure.id === escortId(whom.escort);
    case 'object':
      return !isHero(figure) && figure.kind === objectKind(whom.object);
    case 'carrier':
      return carries(state, figure, whom.object);
  }
}

/** Whoever acted counts even when down, and the others only while they stand on the board. */
export const figuresAmong = (whom: Whom, situation: Situation): Figure[] =>
  allFigures(situation.state).filter(
    (figure) => (whom.kind === 'actor' || isOnBoard(figure)) && isAmong(whom, figure, situation),
  );
