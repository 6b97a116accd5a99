import { isError, type Problem } from '../../files/problem.ts';
import type { Pack } from '../content/schema.ts';
import { applyRelicPack } from './apply.ts';
import { relicPackProblems } from './checks.ts';
import type { RelicPackFile, Shelf } from './schema.ts';

export const problemsIn = (file: RelicPackFile, base: Pack): Problem[] => [
  ...relicPackProblems(file, base, applyRelicPack(base, file)),
];

/** A draft less its unfinished entries, and those that need them. Null if what is left is still no game. */
export function soundPartOf(draft: RelicPackFile, base: Pack): RelicPackFile | null {
  const errors = problemsIn(draft, base).filter(isError);
  if (errors.length === 0) return draft;
  const isSound = (shelf: Shelf) => (_: unknown, index: number) =>
    !errors.some(({ path }) => path[0] === shelf && path[1] === index);
  const cards = draft.cards.filter(isSound('cards'));
  const sheets = draft.sheets.filter(isSound('sheets'));
  const scenarios = draft.scenarios.filter(isSound('scenarios'));
  const dropped =
    [draft.cards, draft.sheets, draft.scenarios].flat().length - [cards, sheets, scenarios].flat().length;
  return dropped > 0 ? soundPartOf({ ...draft, cards, sheets, scenarios }, base) : null;
}
