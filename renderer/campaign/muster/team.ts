import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { newRosterHero } from '../../../shared/dungeon/campaign/roster.ts';
import type { HeroCard } from '../../../shared/dungeon/model/content/schema.ts';
import type { RequestOf } from '../../../shared/protocol.ts';
import type { Member } from '../../../shared/routes/campaign.ts';
import { asName } from '../NameField.tsx';

export type Team = Omit<RequestOf<'campaign.create'>, 'source'>;

/** No id of the roster holds a colon. */
const NEW = 'new:';

/** Stands for a new hero until the host has written it in the roster. */
export const newcomer = (sheet: HeroCard): RosterHero => newRosterHero(`${NEW}${sheet.id}`, sheet);

export const isNewcomer = ({ id }: RosterHero): boolean => id.startsWith(NEW);

export function asMember(hero: RosterHero): Member {
  return isNewcomer(hero) ? { sheet: hero.hero, player: asName(hero.player ?? '') } : { id: hero.id };
}
