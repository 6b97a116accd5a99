import { type ReactNode, useSyncExternalStore } from 'react';
import { Board } from '../../board/Board.tsx';
import type { BoardProps } from '../../board/props.ts';
import type { TableControls } from '../../host/useTable.ts';
import type { ShortcutChoices } from '../shortcuts/choices.ts';
import { useBoardShortcuts } from '../shortcuts/useBoardShortcuts.ts';
import { useCueSounds } from './useSounds.ts';
import type { StepReader } from './useStepReader.ts';

interface Props extends Omit<BoardProps, 'view' | 'events' | 'shortcuts' | 'onCue' | 'onCommand'> {
  table: TableControls;
  read: StepReader;
  choices: ShortcutChoices;
}

/** What the panels point at belongs to the step that they still show. */
const NOTHING_POINTED = { highlight: null, highlightFigureId: null };

/** The play screen's board. It shows this screen's own steps one frame before the panels do. */
export function TableBoard({ table, read, choices, ...props }: Props): ReactNode {
  const early = useSyncExternalStore(table.early.subscribe, table.early.latest);
  const isAhead = early !== null && early.revision > table.snapshot.revision;
  const { view, events } = read(isAhead ? early : table.snapshot);
  const shortcuts = useBoardShortcuts(view, choices);
  const onCue = useCueSounds(view, events);
  return (
    <Board
      {...props}
      {...(isAhead && NOTHING_POINTED)}
      isAhead={isAhead}
      view={view}
      events={events}
      shortcuts={shortcuts}
      onCommand={table.send}
      onCue={onCue}
    />
  );
}
