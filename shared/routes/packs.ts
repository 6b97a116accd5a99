import { packSchema } from '../content/schema.ts';
import { none } from './common.ts';

export const packRoutes = {
  'content.get': { request: none, reply: packSchema },
} as const;
