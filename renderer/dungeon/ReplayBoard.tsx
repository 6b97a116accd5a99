import { type ReactNode, useMemo, useState } from 'react';
import { z } from 'zod';
import { dungeonEventSchema } from '../../shared/dungeon/model/events.ts';
import { dungeonViewSchema } from '../../shared/dungeon/view/schema.ts';
import { Board } from '../board/Board.tsx';
import { viewReader } from '../host/reader.ts';
import type { ReplayBoardProps } from '../replay/board-props.ts';

const trailsSchema = z.array(z.object({ colour: z.string(), cells: z.array(z.int()) })).nullable();

function ignore(): void {}

export function ReplayBoard({ view, events, trails, onBusy, loadPicture }: ReplayBoardProps): ReactNode {
  const [read] = useState(() => viewReader(dungeonViewSchema));
  return (
    <Board
      view={useMemo(() => read(view), [read, view])}
      events={useMemo(() => dungeonEventSchema.array().parse(events), [events])}
      trails={useMemo(() => trailsSchema.parse(trails) ?? undefined, [trails])}
      highlight={null}
      highlightFigureId={null}
      onPick={null}
      onCommand={ignore}
      onRefusal={ignore}
      onInspect={ignore}
      onBusy={onBusy}
      loadPicture={loadPicture}
    />
  );
}
