import type { DungeonEvent } from '../../../shared/dungeon/model/events.ts';
import type { MapView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import type { Story } from '../chronicle/lines.ts';

/** The cells of the rooms that these stories are named after. Of rooms with one name, the newly revealed come first. */
export function toldRooms(
  stories: readonly Story[],
  { tiles }: MapView,
  events: readonly DungeonEvent[],
): Cell[] {
  const revealed = events.flatMap(({ cue }) => (cue?.kind === 'reveal' ? cue.tileId : []));
  return stories.flatMap(({ title }) => {
    const named = tiles.filter(
      ({ name, hidden }) => !hidden && JSON.stringify(name) === JSON.stringify(title),
    );
    return (named.find(({ id }) => revealed.includes(id)) ?? named[0])?.cells ?? [];
  });
}
