import { useMemo, useState } from 'react';
import { type DungeonView, dungeonViewSchema } from '../../../shared/dungeon/view/schema.ts';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { viewReader } from '../../host/reader.ts';
import { usePace } from '../../seats/BotPace.tsx';

/** The view as the panels get it. Nobody is offered a bot's moves, unless it is stuck and they must play for it. */
export function useView(snapshot: TableSnapshot): DungeonView {
  const { screen } = useShell();
  const standsIn = usePace().stuck && screen === 'host';
  const [read] = useState(() => viewReader(dungeonViewSchema));
  return useMemo(() => {
    const view = read(snapshot.view);
    if (!view.botToPlay) return view;
    return standsIn ? { ...view, botToPlay: false } : { ...view, mayAct: false, offers: [] };
  }, [read, snapshot, standsIn]);
}
