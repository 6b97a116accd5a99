import { useEffect, useState } from 'react';
import { z } from 'zod';
import type { Pack } from '../../../shared/content/schema.ts';
import { DEFAULT_OPTIONS, newGameSchema, type Recruit } from '../../../shared/dungeon/setup.ts';

const STORAGE_KEY = 'dungeon.draft';

const draftSchema = newGameSchema.extend({ scenarioId: z.string().nullable() });
export type Draft = z.infer<typeof draftSchema>;

const BLANK: Draft = { scenarioId: null, level: 1, party: [], options: DEFAULT_OPTIONS };

function isInPack(pack: Pack, { hero, items }: Recruit): boolean {
  const isItem = (id: string): boolean => pack.items.some((item) => item.id === id);
  return pack.heroes.some(({ id }) => id === hero) && items.every(isItem);
}

function storedDraft(pack: Pack): Draft {
  try {
    const draft = draftSchema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
    return { ...draft, party: draft.party.filter((recruit) => isInPack(pack, recruit)) };
  } catch {
    // There is none yet, or another version of the app wrote it.
    return BLANK;
  }
}

/** The choices made so far, which outlive the window. */
export function useDraft(pack: Pack): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(() => storedDraft(pack));
  useEffect(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(draft)), [draft]);
  return [draft, (change) => setDraft((current) => ({ ...current, ...change }))];
}
