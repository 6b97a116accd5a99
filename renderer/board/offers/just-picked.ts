import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';

/** The game picks some figures by itself, such as the last hero. The click that would have picked one does nothing more. */
export function isJustPicked({ turn, mayAct, question }: DungeonView, figureId: string): boolean {
  return mayAct && !question && turn?.figureId === figureId && turn.action === null;
}
