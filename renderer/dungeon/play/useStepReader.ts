import { useMemo, useState } from 'react';
import { type DungeonEvent, dungeonEventSchema } from '../../../shared/dungeon/model/events.ts';
import { type DungeonView, dungeonViewSchema } from '../../../shared/dungeon/view/schema.ts';
import type { TableSnapshot } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { viewReader } from '../../host/reader.ts';
import { usePace } from '../../seats/BotPace.tsx';

export interface ReadStep {
  view: DungeonView;
  events: DungeonEvent[];
}

export type StepReader = (snapshot: TableSnapshot) => ReadStep;

/** The board and the panels each read a snapshot in their own time, and must get the very same objects. */
function onceEach(read: StepReader): StepReader {
  const known = new WeakMap<TableSnapshot, ReadStep>();
  return (snapshot) => {
    const step = known.get(snapshot) ?? read(snapshot);
    known.set(snapshot, step);
    return step;
  };
}

function newReader(): StepReader {
  const readView = viewReader(dungeonViewSchema);
  const eventsSchema = dungeonEventSchema.array();
  return onceEach(({ view, events }) => ({ view: readView(view), events: eventsSchema.parse(events) }));
}

function withBotsMoves(view: DungeonView, standsIn: boolean): DungeonView {
  if (!view.botToPlay) return view;
  return standsIn ? { ...view, botToPlay: false } : { ...view, mayAct: false, offers: [] };
}

/** Reads a step as the screen gets it. Nobody is offered a bot's moves, unless it is stuck and they must play for it. */
export function useStepReader(): StepReader {
  const { screen } = useShell();
  const standsIn = usePace().stuck && screen === 'host';
  const [read] = useState(newReader);
  return useMemo(
    () =>
      onceEach((snapshot) => {
        const { view, events } = read(snapshot);
        return { view: withBotsMoves(view, standsIn), events };
      }),
    [read, standsIn],
  );
}
