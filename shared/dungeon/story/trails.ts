import type { Cell } from '../../grid/cell.ts';
import type { DungeonState } from '../model/state.ts';
import { cardOf } from '../rules/figures/stats.ts';
import type { Played } from './attacks.ts';

export interface Trail {
  colour: string;
  /** The spaces that a hero stood on, in order. Two that are not neighbours were joined by stairs or by magic. */
  cells: Cell[];
}

export function trailsOf(steps: Played, last: DungeonState): Trail[] {
  const cues = steps.flatMap(({ events }) => events.flatMap(({ cue }) => (cue?.kind === 'step' ? cue : [])));
  return last.heroes.map(({ id }) => {
    const start = steps[0]?.state.heroes.find((hero) => hero.id === id)?.place.cell ?? [];
    const walked = cues.filter(({ figureId }) => figureId === id).flatMap(({ cells }) => cells);
    return { colour: cardOf(last, id).colour, cells: [start, walked].flat() };
  });
}
