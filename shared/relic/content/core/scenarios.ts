import type { z } from 'zod';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic/scenarios.ts';
import * as fr from '../../../locales/fr/relic/scenarios.ts';
import type { scenarioSchema } from '../schema.ts';
import type { Effect } from '../vocabulary.ts';
import { at, CORRUPT, forbid, gain, limit, lose, may, named, test, when } from './build.ts';

const phrases = catalogue({ en, fr });

const WIN: Effect = { do: 'win' };

export const scenarios: z.input<typeof scenarioSchema>[] = [
  {
    ...named('the-hollow-star', 'eclipse'),
    story: phrases.scenarios['the-hollow-star'].story,
    confrontation: [WIN],
  },
  {
    ...named('the-iron-leviathan', 'megabot'),
    story: phrases.scenarios['the-iron-leviathan'].story,
    traits: [forbid('evade')],
    confrontation: [{ do: 'fight', attribute: 'strength', value: 11, pass: [WIN], fail: [] }],
  },
  {
    ...named('the-three-locks', 'triple-lock'),
    story: phrases.scenarios['the-three-locks'].story,
    confrontation: [
      test('strength', 11, [gain('seal')]),
      test('willpower', 11, [gain('seal')]),
      test('cunning', 11, [gain('seal')], [lose('life')]),
      when('seal', 3, WIN),
    ],
  },
  {
    ...named('the-last-verse', 'sonic-screech'),
    story: phrases.scenarios['the-last-verse'].story,
    traits: [limit('power', 1)],
    confrontation: [
      {
        do: 'fight',
        attribute: 'willpower',
        value: 10,
        pass: [WIN],
        fail: [CORRUPT, when('corruption', 5, { do: 'eliminate' })],
      },
    ],
  },
  {
    ...named('the-auction-of-suns', 'gavel'),
    story: phrases.scenarios['the-auction-of-suns'].story,
    traits: [at('levelUp', gain('influence'))],
    confrontation: [may(12, WIN), test('cunning', 14, [WIN], [gain('influence', 3), lose('life')])],
  },
];
