import { createContext, useContext, useMemo, useState } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useStable } from '../../ui/useStable.ts';
import { useScoped } from '../play/useScoped.ts';
import { monstersToPlay } from './monster-offers.ts';

/** What this screen has picked for its next shortcut. None of it is part of the game. */
export interface ShortcutChoices {
  /** The party searches as it marches. */
  searching: boolean;
  setSearching(searching: boolean): void;
  /** Orders to monsters are written down, and not played at once. */
  planning: boolean;
  setPlanning(planning: boolean): void;
  selected: string[];
  select(figureIds: string[]): void;
  toggle(figureId: string): void;
}

export const ShortcutContext = createContext<ShortcutChoices | null>(null);

export function useShortcutChoices(): ShortcutChoices {
  const choices = useContext(ShortcutContext);
  if (!choices) throw new Error('A shortcut was drawn outside the play screen.');
  return choices;
}

export function useNewChoices(view: DungeonView): ShortcutChoices {
  const [searching, setSearching] = useState(false);
  const [planning, plan] = useScoped<boolean>(`${view.seat} ${view.round} ${view.phase}`);
  // Any step, be it an order or an undo, ends the selection.
  const [picked, pick] = useScoped<string[]>(view);
  const select = useStable(pick);
  const setPlanning = useStable((isOn: boolean) => {
    plan(isOn);
    if (!isOn) pick([]);
  });
  const toggle = useStable((figureId: string) => {
    const others = (picked ?? []).filter((id) => id !== figureId);
    pick(picked?.includes(figureId) ? others : [...others, figureId]);
  });
  const canOrder = monstersToPlay(view).length > 0;
  return useMemo(
    () => ({
      searching,
      setSearching,
      planning: canOrder && planning === true,
      setPlanning,
      selected: picked ?? [],
      select,
      toggle,
    }),
    [searching, canOrder, planning, setPlanning, picked, select, toggle],
  );
}
