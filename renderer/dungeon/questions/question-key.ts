import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';

/** Stays the same while one question is open, whatever steps other screens take, so that a half-made answer is kept. */
export function questionKey({ question, lastRoll, offers }: DungeonView): string {
  return JSON.stringify([question, lastRoll?.serial, offers.map(({ label }) => label)]);
}
