import { useMemo } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { BoardProps } from '../../board/props.ts';
import { loadPicture } from '../../host/pictures.ts';
import { usePings } from '../../seats/usePings.ts';

/** What the board asks of the host, apart from commands. */
export function useBoardLinks({ map }: DungeonView): Pick<BoardProps, 'pings' | 'onPing' | 'loadPicture'> {
  const { pings: heard, ping } = usePings();
  const pings = useMemo(
    () =>
      heard.flatMap(({ id, place, name, colour }) =>
        typeof place === 'number'
          ? { id, cell: place, name: name ?? undefined, colour: colour ?? undefined }
          : [],
      ),
    [heard],
  );
  return {
    pings,
    // A slip of the overlord's finger must not show the heroes where a hidden room lies.
    onPing(cell) {
      if (!map.tiles.some(({ hidden, cells }) => hidden && cells.includes(cell))) ping(cell);
    },
    loadPicture,
  };
}
