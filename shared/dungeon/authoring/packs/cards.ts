import { z } from 'zod';
import type { LocalText } from '../../../core/text.ts';
import { featSchema } from '../../model/content/feat-schema.ts';
import { heroSchema, itemSchema, monsterSchema, type Pack } from '../../model/content/schema.ts';
import type { Shelf } from './schema.ts';

/** A whole hero, monster, item or feat, as the workshop's forms hold it. */
export const cardSchema = z.discriminatedUnion('shelf', [
  z.strictObject({ shelf: z.literal('heroes'), entry: heroSchema }),
  z.strictObject({ shelf: z.literal('monsters'), entry: monsterSchema }),
  z.strictObject({ shelf: z.literal('items'), entry: itemSchema }),
  z.strictObject({ shelf: z.literal('feats'), entry: featSchema }),
]);
export type Card = z.infer<typeof cardSchema>;

export const cardsOn = (pack: Pack, shelf: Shelf): Card[] =>
  pack[shelf].map((entry) => ({ shelf, entry }) as Card);

export const cardName = (card: Card): LocalText =>
  card.shelf === 'monsters' ? card.entry.normal.name : card.entry.name;

export const isSameCard = (card: Card, shelf: Shelf, id: string): boolean =>
  card.shelf === shelf && card.entry.id === id;

export const picturesOfContent = ({ heroes, monsters }: Pick<Pack, 'heroes' | 'monsters'>): string[] =>
  [...heroes, ...monsters].flatMap(({ picture }) => picture ?? []);
