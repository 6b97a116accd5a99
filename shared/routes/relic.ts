import { z } from 'zod';
import { affiliationSchema, scenarioSchema, spaceSchema } from '../relic/content/schema.ts';
import { newRelicSchema } from '../relic/setup.ts';
import { none, tableSchema } from './common.ts';

export const relicRoutes = {
  /** What the set-up page shows. The first scenario is the introductory one. */
  'relic.catalogue': {
    request: none,
    reply: z.strictObject({
      scenarios: z.array(scenarioSchema),
      spaces: z.array(spaceSchema),
      affiliations: z.array(affiliationSchema),
    }),
  },
  /** Starts the guided game. */
  'relic.learn': { request: none, reply: tableSchema },
  'relic.create': { request: newRelicSchema, reply: tableSchema },
} as const;
