import { useSyncExternalStore } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { questionKey } from '../questions/question-key.ts';
import { useScoped } from './useScoped.ts';

/** The same width as in phone.css. */
const narrow = matchMedia('(max-width: 999px)');

function watchWidth(onChange: () => void): () => void {
  narrow.addEventListener('change', onChange);
  return () => narrow.removeEventListener('change', onChange);
}

export type Tab = 'board' | 'party' | 'feats' | 'dice';

export interface Phone {
  tab: Tab;
  showTab(tab: Tab): void;
}

/** Null on a screen that has room for every panel. The board comes back whenever this seat is called on. */
export function usePhone(view: DungeonView): Phone | null {
  const { mayAct, question, turn } = view;
  const isNarrow = useSyncExternalStore(watchWidth, () => narrow.matches);
  const [chosen, choose] = useScoped<Tab>(mayAct && (question ? questionKey(view) : (turn?.figureId ?? '')));
  return isNarrow ? { tab: chosen ?? 'board', showTab: choose } : null;
}
