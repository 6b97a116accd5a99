import { useMemo } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { BoardProps } from '../../board/props.ts';
import { host } from '../../host/host.ts';
import { usePings } from '../../seats/usePings.ts';

/** A picture that does not come is not worth a toast: the board's own art stands in. */
async function loadPicture(id: string): Promise<Uint8Array | null> {
  const reply = await host.request('table.picture', { id });
  return reply.ok ? reply.value.bytes : null;
}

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
