import type { z } from 'zod';
import type { scenarioSchema } from '../schema.ts';
import type { Effect } from '../vocabulary.ts';
import { both } from '../words.ts';
import { at, CORRUPT, forbid, gain, limit, lose, may, named, test, when } from './build.ts';

const WIN: Effect = { do: 'win' };

export const scenarios: z.input<typeof scenarioSchema>[] = [
  {
    ...named('The Hollow Star | L’Étoile creuse', 'eclipse'),
    story: both(
      'A star has gone dark at the heart of the Cinder Reach, and it has begun to sing. Be the first to reach it.',
      'Une étoile s’est éteinte au cœur des Confins de Cendre, et elle s’est mise à chanter. Atteignez-la avant les autres.',
    ),
    confrontation: [WIN],
  },
  {
    ...named('The Iron Leviathan | Le Léviathan de fer', 'megabot'),
    story: both(
      'The star is an egg, and what is hatching is made of warships. There is nowhere left to run.',
      'L’étoile est un œuf, et ce qui en sort est fait de vaisseaux de guerre. Il n’y a plus où fuir.',
    ),
    traits: [forbid('evade')],
    confrontation: [{ do: 'fight', attribute: 'strength', value: 11, pass: [WIN], fail: [] }],
  },
  {
    ...named('The Three Locks | Les Trois Verrous', 'triple-lock'),
    story: both(
      'The founders shut something away behind three locks: one for the arm, one for the soul and one for the wits.',
      'Les fondateurs ont enfermé quelque chose sous trois verrous : un pour le bras, un pour l’âme, un pour l’esprit.',
    ),
    confrontation: [
      test('strength', 11, [gain('seal')]),
      test('willpower', 11, [gain('seal')]),
      test('cunning', 11, [gain('seal')], [lose('life')]),
      when('seal', 3, WIN),
    ],
  },
  {
    ...named('The Last Verse | Le Dernier Couplet', 'sonic-screech'),
    story: both(
      'When the song ends, so does the Reach. Someone must stand inside it and sing louder, or be lost in it for good.',
      'Quand le chant finira, les Confins finiront avec lui. Il faut s’y tenir et chanter plus fort, ou s’y perdre à jamais.',
    ),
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
    ...named('The Auction of Suns | L’Enchère des soleils', 'gavel'),
    story: both(
      'The Syndicate is selling the star to the highest bidder. Outbid them all, or steal the deed.',
      'Le Syndicat vend l’étoile au plus offrant. Surenchérissez, ou volez le titre de propriété.',
    ),
    traits: [at('levelUp', gain('influence'))],
    confrontation: [may(12, WIN), test('cunning', 14, [WIN], [gain('influence', 3), lose('life')])],
  },
];
