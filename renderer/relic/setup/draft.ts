import { MAX_BASE_SEATS, type NewRelic, nemesesFor, type Options } from '../../../shared/relic/setup.ts';

export interface Draft {
  /** For each seat, whether the program plays it. */
  bots: boolean[];
  withNemeses: boolean;
  options: Options;
}

export const FIRST_DRAFT: Draft = {
  bots: [false, true, true],
  withNemeses: true,
  options: { nemesis: true, halls: true, sanctuary: false },
};

/** Nemeses play last in any case, so they take the last seats. */
export function seatsOf({ bots, withNemeses, options }: Draft): NewRelic['seats'] {
  const seated = options.nemesis ? bots : bots.slice(0, MAX_BASE_SEATS);
  const characters = seated.length - (options.nemesis && withNemeses ? nemesesFor(seated.length) : 0);
  return seated.map((bot, seat) => ({ role: seat < characters ? 'character' : 'nemesis', bot }));
}
