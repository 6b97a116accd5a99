import { z } from 'zod';
import { scenarioSchema } from '../../model/scenario/schema.ts';

/** For editors. It describes the file as written, in which a key that has a default may be left out. */
export function scenarioJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-07', reused: 'ref' });
  return { title: 'Oubliette scenario', allowComments: true, allowTrailingCommas: true, ...schema };
}
