import { z } from 'zod';
import { MAX_BASE_SEATS, type NewRelic, nemesesFor, optionsSchema } from '../../../shared/relic/setup.ts';
import type { RelicView } from '../../../shared/relic/view/schema.ts';

export const DRAFT_PLACE = 'relicDraft';

export const draftSchema = z.object({
  /** For each seat, whether the program plays it. */
  bots: z.array(z.boolean()),
  withNemeses: z.boolean(),
  options: optionsSchema,
  /** Null draws one at random. Absent, it is the introductory one. */
  scenario: z.string().nullable().optional(),
});
export type Draft = z.infer<typeof draftSchema>;

export const FIRST_DRAFT: Draft = {
  bots: [false, true, true],
  withNemeses: true,
  options: { nemesis: true, halls: true, sanctuary: false, reading: 'aid', autoPass: true },
};

/** The same table again. */
export const draftLike = ({ players, options, scenario }: RelicView): Draft => ({
  bots: players.map(({ bot }) => bot),
  withNemeses: players.some(({ role }) => role === 'nemesis'),
  options: { ...FIRST_DRAFT.options, ...options },
  scenario: scenario.id,
});

/** Nemeses play last in any case, so they take the last seats. */
export function seatsOf({ bots, withNemeses, options }: Draft): NewRelic['seats'] {
  const seated = options.nemesis ? bots : bots.slice(0, MAX_BASE_SEATS);
  const characters = seated.length - (options.nemesis && withNemeses ? nemesesFor(seated.length) : 0);
  return seated.map((bot, seat) => ({ role: seat < characters ? 'character' : 'nemesis', bot }));
}

export const withOptions = (draft: Draft, changes: Partial<Draft['options']>): Draft => ({
  ...draft,
  options: { ...draft.options, ...changes },
});
