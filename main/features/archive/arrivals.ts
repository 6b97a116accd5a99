import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../../shared/core/message.ts';
import type { LocalText } from '../../../shared/core/text.ts';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { nameOf } from '../../../shared/dungeon/campaign/roster.ts';
import type { Affected, OnClash } from '../../../shared/routes/campaign.ts';
import { Snapshots } from '../../store/snapshots.ts';
import { readTranscript, type Transcript } from '../../store/transcripts.ts';
import { checkHero } from '../dungeon/campaign/archive/coherence.ts';
import { newerGame, newerHero } from '../dungeon/campaign/archive/progress.ts';
import type { CampaignStore } from '../dungeon/campaign/campaign-store.ts';
import type { Services } from '../feature.ts';
import type { Archive } from './archive.ts';
import { markGameAsCopy, nameOfCopy } from './copies.ts';
import { picturesIn, storeGame } from './games.ts';

export interface Destination extends Services {
  campaignStore: CampaignStore;
  archive: Archive;
}

/** What a file brings. */
export interface Arrival {
  /** The title of what is there already under one of its ids, if anything is. */
  clash: LocalText | null;
  /** All that is here already, and which side is newer. */
  affected: Affected[];
  cannotReplace: Message | null;
  /** What else keeping the newer would do. */
  caveat?: Message | null;
  /** To be run in a transaction. A copy takes new ids throughout. */
  store(choice: OnClash): { id: string; title: LocalText };
}

/** Whether the file's side takes the place of something that is here. In doubt, the newer is the one here. */
export const takes = (choice: OnClash, affected: Affected | undefined): boolean =>
  choice !== 'newer' || affected?.newer === 'file';

export function storePictures({ archive, library }: Destination, hashes: readonly string[]): void {
  for (const hash of hashes) {
    const bytes = library.pictures.has(hash) ? null : archive.picture(hash);
    if (bytes) library.pictures.put(bytes);
  }
}

export function storeGameWithPictures(destination: Destination, transcript: Transcript): LocalText {
  const { title } = storeGame(destination.store, transcript);
  storePictures(destination, picturesIn(transcript));
  return title;
}

export function absenceAmong(absences: Record<string, Message>, heroIds: readonly string[]): Message | null {
  return Object.entries(absences).find(([id]) => heroIds.includes(id))?.[1] ?? null;
}

/** A campaign's game may come back further on, but not once it is paid, and not as some other game. */
function refuseReplacingGame(
  { store, campaignStore }: Destination,
  { id, firstState }: Transcript,
): Message | null {
  const tie = campaignStore.games.find(id);
  if (!tie) return null;
  if (tie.sealed) return campaignMessage('campaign.sealedHere');
  const isSameGame = isDeepStrictEqual(new Snapshots(store.database, id).firstState, firstState);
  return isSameGame ? null : campaignMessage('campaign.otherGame');
}

/** Null if it is not here. */
export function gameAffected({ store }: Destination, transcript: Transcript): Affected | null {
  const here = readTranscript(store, transcript.id);
  const name = store.saves.list().find(({ id }) => id === transcript.id)?.summary.title;
  if (!here || !name) return null;
  return {
    kind: 'game',
    id: here.id,
    name,
    newer: newerGame(here, transcript),
    here: campaignMessage('campaign.stands.game', { count: here.position }),
    file: campaignMessage('campaign.stands.game', { count: transcript.position }),
    parties: [],
  };
}

export function gameArrival(destination: Destination, saveId: string): Arrival {
  const { store, campaignStore, archive } = destination;
  const transcript = archive.transcript(saveId);
  const affected = gameAffected(destination, transcript);
  return {
    clash: affected?.name ?? null,
    affected: affected ? [affected] : [],
    cannotReplace: refuseReplacingGame(destination, transcript),
    store(choice) {
      if (affected && !takes(choice, affected)) return { id: saveId, title: affected.name };
      const id = choice === 'copy' ? randomUUID() : saveId;
      // A seal set on another laptop paid the heroes there. Those here are still owed.
      const sealed = transcript.sealed && !campaignStore.games.find(id);
      const title = storeGameWithPictures(destination, { ...transcript, id, sealed });
      if (choice === 'copy') markGameAsCopy(store, id);
      return { id, title };
    },
  };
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
      return { id: arriving.id, title: nameOf(hero) };
    },
  };
}
