import { z } from 'zod';
import { isRecord } from '../../../../../shared/files/schema-walk.ts';

export const number = z.coerce.number();
export const whole = z.coerce.number().pipe(z.int());
export const size = whole.pipe(z.int().min(0));
export const text = z.string().default('');
const spots = z.array(z.object({ x: number, y: number })).optional();

/** Before 1.2, JSON keeps these in an object by name. */
const properties = z
  .preprocess(
    (given) => (isRecord(given) ? Object.entries(given).map(([name, value]) => ({ name, value })) : given),
    z.array(z.object({ name: text, value: z.unknown() })),
  )
  .catch([]);

/** Version 1.9 alone says `class` for `type`. */
export const named = { name: text, type: text, class: text, properties };

export const objectSchema = z.object({
  ...named,
  x: number.default(0),
  y: number.default(0),
  width: number.default(0),
  height: number.default(0),
  rotation: number.default(0),
  gid: size.optional(),
  template: text,
  text: z.object({ text }).optional().catch(undefined),
  ellipse: z.boolean().default(false),
  polygon: spots,
  polyline: spots,
});
export type TiledObject = z.infer<typeof objectSchema>;
