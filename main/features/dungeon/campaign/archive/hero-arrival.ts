import { randomUUID } from 'node:crypto';
import type { Message } from '../../../../../shared/core/message.ts';
import { campaignMessage } from '../../../../../shared/dungeon/campaign/campaign.messages.ts';
import type { RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import { nameOf } from '../../../../../shared/dungeon/campaign/roster.ts';
import type { Affected } from '../../../../../shared/routes/archive.ts';
import type { Archive } from '../../../archive/archive.ts';
import { storePictures } from '../../../archive/game-kind.ts';
import { type Arrival, takes } from '../../../archive/kinds.ts';
import type { DungeonServices } from '../../services.ts';
import type { CampaignStore } from '../campaign-store.ts';
import { checkHero } from './coherence.ts';
import { nameOfCopy } from './copy-names.ts';
import { newerHero } from './progress.ts';

export interface Destination extends DungeonServices {
  campaignStore: CampaignStore;
  archive: Archive;
}

export const portraitsOf = (heroes: readonly RosterHero[]): string[] =>
  heroes.flatMap(({ cards }) => cards.sheet.picture ?? []);

export function absenceAmong(absences: Record<string, Message>, heroIds: readonly string[]): Message | null {
  return Object.entries(absences).find(([id]) => heroIds.includes(id))?.[1] ?? null;
}

const standingOf = ({ level, coins, fate }: RosterHero): Message =>
  campaignMessage('campaign.stands.hero', { level, coins, fate });

export function heroAffected(
  here: RosterHero,
  file: RosterHero,
  { newer, parties }: Pick<Affected, 'newer' | 'parties'>,
): Affected {
  const standings = { here: standingOf(here), file: standingOf(file) };
  return { kind: 'hero', id: here.id, name: nameOf(here), newer, ...standings, parties };
}

export function copyOfHero(
  { campaignStore, settings }: Destination,
  hero: RosterHero,
  id: string,
): RosterHero {
  const namesakes = campaignStore.roster().filter((other) => other.hero === hero.hero);
  const taken = namesakes.map(({ player }) => player);
  return { ...hero, id, player: nameOfCopy(hero.player, taken, settings.get().language) };
}

export function heroArrival(destination: Destination, hero: RosterHero): Arrival {
  checkHero(hero);
  const { campaignStore } = destination;
  const here = campaignStore.roster().find(({ id }) => id === hero.id);
  const parties = campaignStore.partiesOf(hero.id);
  const affected = here && heroAffected(here, hero, { newer: newerHero(here, hero), parties });
  const isThere = campaignStore.heroRecords.get(hero.id) !== undefined;
  return {
    clash: isThere ? nameOf(hero) : null,
    affected: affected ? [affected] : [],
    cannotReplace: absenceAmong(campaignStore.absences(), [hero.id]),
    store(choice) {
      const arriving = choice === 'copy' ? copyOfHero(destination, hero, randomUUID()) : hero;
      if (!isThere || takes(choice, affected)) campaignStore.putHeroAnnounced(arriving);
      storePictures(destination, portraitsOf([hero]));
      return { id: arriving.id, title: nameOf(hero) };
    },
  };
}
