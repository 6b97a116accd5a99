import { useEffect, useMemo, useState } from 'react';
import { z } from 'zod';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import {
  botsSchema,
  DEFAULT_OPTIONS,
  NO_BOTS,
  newGameSchema,
  type Recruit,
  recruitSchema,
} from '../../../shared/dungeon/model/setup.ts';
import { refusePurchase } from '../../../shared/dungeon/rules/party.ts';
import type { ScenarioCard } from '../../../shared/protocol.ts';

const STORAGE_KEY = 'dungeon.draft';

const draftSchema = newGameSchema.extend({
  scenarioId: z.string().nullable(),
  party: z.array(recruitSchema),
  bots: botsSchema,
  /** Above level 1: the gear of that level, or what the starting coins buy. */
  gear: z.enum(['level', 'bought']),
});
export type Draft = z.infer<typeof draftSchema>;

const BLANK: Draft = {
  scenarioId: null,
  level: 1,
  party: [],
  options: DEFAULT_OPTIONS,
  bots: NO_BOTS,
  gear: 'level',
};

export function storedDraft(): Draft {
  try {
    return draftSchema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ''));
  } catch {
    // There is none yet, or another version of the app wrote it.
    return BLANK;
  }
}

export function storeDraft(draft: Draft): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
}

export const suits = ({ levels }: ScenarioCard, level: number): boolean =>
  level >= levels.min && level <= levels.max;

/** The scenario, at the draft's level if it was made for it. */
export function choiceOf(card: ScenarioCard, { level }: Draft): Partial<Draft> {
  return { scenarioId: card.id, level: suits(card, level) ? level : card.levels.min };
}

function stillAffordable(pack: Pack, { hero, items: wanted }: Recruit): Recruit {
  const items: string[] = [];
  for (const id of wanted) if (refusePurchase(pack, { hero, items }, id) === null) items.push(id);
  return { hero, items };
}

/** A pack may come or go after the party was chosen, and take heroes, items and prices with it. */
function fittedTo(pack: Pack, draft: Draft): Draft {
  const party = draft.party.filter(({ hero }) => pack.heroes.some(({ id }) => id === hero));
  const heroes = draft.bots.heroes.filter((id) => party.some(({ hero }) => hero === id));
  return {
    ...draft,
    party: party.map((recruit) => stillAffordable(pack, recruit)),
    bots: { ...draft.bots, heroes },
  };
}

/** The choices made so far, which outlive the window. */
export function useDraft(pack: Pack): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(storedDraft);
  useEffect(() => storeDraft(draft), [draft]);
  const fitted = useMemo(() => fittedTo(pack, draft), [pack, draft]);
  return [fitted, (change) => setDraft((current) => ({ ...current, ...change }))];
}
