import { z } from 'zod';
import { sourceSchema } from '../../shared/routes/campaign.ts';
import { recallPlace } from '../app/place.ts';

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

export const currentDestination = (): Destination =>
  recallPlace('campaign', destinationSchema) ?? { page: 'hall' };
