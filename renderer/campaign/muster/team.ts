import { z } from 'zod';
import { type PaperSheet, paperSheetSchema } from '../../../shared/dungeon/campaign/paper-sheet.ts';
import { type RosterHero, rosterHeroSchema } from '../../../shared/dungeon/campaign/records.ts';
import { newRosterHero } from '../../../shared/dungeon/campaign/roster.ts';
import type { HeroCard } from '../../../shared/dungeon/model/content/schema.ts';
import type { RequestOf } from '../../../shared/protocol.ts';
import type { Member } from '../../../shared/routes/campaign.ts';
import { usePlace } from '../../app/place.ts';
import { asName } from '../NameField.tsx';

export type Team = Omit<RequestOf<'campaign.create'>, 'source' | 'firstChapter'>;

/** No id of the roster holds a colon. */
const NEW = 'new:';

/** Stands for a new hero until the host has written it in the roster. */
export const newcomer = (sheet: HeroCard): RosterHero => newRosterHero(`${NEW}${sheet.id}`, sheet);

export const isNewcomer = ({ id }: RosterHero): boolean => id.startsWith(NEW);

/** The party being made, which a reload keeps. */
export const seatedSchema = z.array(
  rosterHeroSchema.extend({ id: z.string(), player: z.string().nullable() }),
);

const paperSheetsSchema = z.record(z.string(), paperSheetSchema);
/** What has been entered for new heroes, by the id of their card. It outlasts a hero's leaving the seat. */
export type PaperSheets = z.infer<typeof paperSheetsSchema>;

export const usePaperSheets = (): [PaperSheets, (sheets: PaperSheets) => void] =>
  usePlace('muster.paper', paperSheetsSchema, {});

export function enteredFor(sheets: PaperSheets, hero: RosterHero): PaperSheet | undefined {
  return isNewcomer(hero) && Object.hasOwn(sheets, hero.hero) ? sheets[hero.hero] : undefined;
}

export function asMember(sheets: PaperSheets, hero: RosterHero): Member {
  if (!isNewcomer(hero)) return { id: hero.id };
  const paper = enteredFor(sheets, hero);
  return { sheet: hero.hero, player: asName(hero.player ?? ''), ...(paper && { paper }) };
}
