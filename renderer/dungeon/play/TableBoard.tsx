import { type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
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

type Pointed = Pick<BoardProps, 'highlight' | 'highlightFigureId'>;

const NOTHING_POINTED: Pointed = { highlight: null, highlightFigureId: null };

/** While a request is in flight, painting something new to point at would only hold its result up. It ends with its step. */
function useHeldPointing(props: Pointed, view: DungeonView, isHeld: boolean): Pointed {
  const { highlight, highlightFigureId } = props;
  const last = useRef({ view, pointed: NOTHING_POINTED });
  const held = last.current.view === view ? last.current.pointed : NOTHING_POINTED;
  const pointed = isHeld ? held : { highlight, highlightFigureId };
  useLayoutEffect(() => {
    last.current = { view, pointed };
  });
  return pointed;
}

/** The play screen's board. It shows this screen's own steps one frame before the panels do. */
export function TableBoard({ table, read, choices, ...props }: Props): ReactNode {
  const early = useSyncExternalStore(table.early.subscribe, table.early.latest);
  const isAhead = early !== null && early.revision > table.snapshot.revision;
  const { view, events } = read(isAhead ? early : table.snapshot);
  const shortcuts = useBoardShortcuts(view, choices);
  const onCue = useCueSounds(view, events);
  const pointed = useHeldPointing(props, view, table.pending || isAhead);
  return (
    <Board
      {...props}
      {...pointed}
      isAhead={isAhead}
      view={view}
      events={events}
      shortcuts={shortcuts}
      onCommand={table.send}
      onCue={onCue}
    />
  );
}
