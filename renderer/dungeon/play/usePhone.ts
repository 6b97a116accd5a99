import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useNarrow } from '../../ui/useNarrow.ts';
import { questionKey } from '../questions/question-key.ts';
import { useScoped } from './useScoped.ts';

/** The same width as in phone.css. */
const PHONE_WIDTH = 999;

export type Tab = 'board' | 'party' | 'feats' | 'dice';

export interface Phone {
  tab: Tab;
  showTab(tab: Tab): void;
}

/** Null on a screen that has room for every panel. The board comes back whenever this seat is called on. */
export function usePhone(view: DungeonView): Phone | null {
  const { mayAct, question, turn } = view;
  const isNarrow = useNarrow(PHONE_WIDTH);
  const [chosen, choose] = useScoped<Tab>(mayAct && (question ? questionKey(view) : (turn?.figureId ?? '')));
  return isNarrow ? { tab: chosen ?? 'board', showTab: choose } : null;
}
