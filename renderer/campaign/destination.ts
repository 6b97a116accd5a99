import { z } from 'zod';
import { sourceSchema } from '../../shared/routes/campaign.ts';
import { keepPlace, recallPlace } from '../app/place.ts';

const destinationSchema = z.discriminatedUnion('page', [
  z.object({ page: z.literal('hall') }),
  z.object({
    page: z.literal('new'),
    source: sourceSchema.optional(),
    heroIds: z.array(z.string()).optional(),
  }),
  z.object({ page: z.literal('town'), id: z.string() }),
]);
export type Destination = z.infer<typeof destinationSchema>;

/** Says where the campaign page opens next. It outlives the page, which is taken down while a game is on the table. */
export const headFor = (next: Destination): void => keepPlace('campaign', next);

export const currentDestination = (): Destination =>
  recallPlace('campaign', destinationSchema) ?? { page: 'hall' };
