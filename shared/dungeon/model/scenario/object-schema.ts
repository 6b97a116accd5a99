import { z } from 'zod';
import { derived } from '../../../core/memo.ts';
import { localTextSchema } from '../../../core/text.ts';
import { count, iconSchema, idSchema } from '../content/basics.ts';
import type { MonsterCard, MonsterKind } from '../content/schema.ts';
import { pointSchema } from './vocabulary.ts';

/** A thing on one space that heroes can break, carry or use. Triggers say what comes of it. */
export const objectSchema = z.strictObject({
  id: idSchema,
  name: localTextSchema,
  icon: iconSchema,
  at: pointSchema,
  /** With life it fills its space and can be attacked, and cannot be carried. */
  life: count.min(1).optional(),
  lifePerHero: count.optional(),
  armour: count.optional(),
  portable: z.boolean().optional(),
  /** It can be used that many times, or without `times` for ever. `label` is what the button says. */
  use: z.strictObject({ label: localTextSchema.optional(), times: count.min(1).optional() }).optional(),
});
export type ObjectSpec = z.infer<typeof objectSchema>;

const NO_OBJECTS: readonly ObjectSpec[] = [];

/** A scenario that was stored before there were objects has no such list. */
export const objectsOf = ({ objects }: { objects?: ObjectSpec[] | undefined }): readonly ObjectSpec[] =>
  objects ?? NO_OBJECTS;

/** An object with life is attacked as a monster is, so it has a monster's card. */
export const objectCards = derived(({ id, name, icon, life = 1, armour = 0 }: ObjectSpec): MonsterKind => {
  const card: MonsterCard = {
    name,
    figures: 0,
    life,
    speed: [0, 0, 0, 0],
    armour: [armour, armour, armour, armour],
    dice: [[], [], [], []],
    abilities: {},
  };
  return { id, icon, size: [1, 1], attack: 'melee', lifeFactor: 1, normal: card, master: card };
});
