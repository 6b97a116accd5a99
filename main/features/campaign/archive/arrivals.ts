import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../../../shared/core/message.ts';
import type { LocalText } from '../../../../shared/core/text.ts';
import { campaignMessage } from '../../../../shared/dungeon/campaign/campaign.messages.ts';
import type { Campaign, RosterHero } from '../../../../shared/dungeon/campaign/records.ts';
import { nameOf } from '../../../../shared/dungeon/campaign/roster.ts';
import { Snapshots } from '../../../store/snapshots.ts';
import type { Transcript } from '../../../store/transcripts.ts';
import type { Services } from '../../feature.ts';
import type { Ledger } from '../ledger.ts';
import type { Archive } from './archive.ts';
import { checkCampaign, checkGameOf, checkHero } from './coherence.ts';
import type { CampaignManifest } from './format.ts';
import { picturesIn, picturesOfStory, storeGame } from './games.ts';

export interface Destination extends Services {
  ledger: Ledger;
  archive: Archive;
}

/** What a file brings. */
export interface Arrival {
  /** The title of what is there already under one of its ids, if anything is. */
  clash: LocalText | null;
  cannotReplace: Message | null;
  /** To be run in a transaction. A copy takes new ids throughout. */
  store(asCopy: boolean): { id: string; title: LocalText };
}

function storePictures({ archive, library }: Destination, hashes: readonly string[]): void {
  for (const hash of hashes) {
    const bytes = library.pictures.has(hash) ? null : archive.picture(hash);
    if (bytes) library.pictures.put(bytes);
  }
}

function storeGameWithPictures(destination: Destination, transcript: Transcript): LocalText {
  const { title } = storeGame(destination.store, transcript);
  storePictures(destination, picturesIn(transcript));
  return title;
}

function absenceAmong(absences: Record<string, Message>, heroIds: readonly string[]): Message | null {
  return Object.entries(absences).find(([id]) => heroIds.includes(id))?.[1] ?? null;
}

/** A campaign's game may come back further on, but not once it is paid, and not as some other game. */
function refuseReplacingGame({ store, ledger }: Destination, { id, firstState }: Transcript): Message | null {
  const tie = ledger.games.find(id);
  if (!tie) return null;
  if (tie.sealed) return campaignMessage('campaign.sealedHere');
  const isSameGame = isDeepStrictEqual(new Snapshots(store.database, id).firstState, firstState);
  return isSameGame ? null : campaignMessage('campaign.otherGame');
}

export function gameArrival(destination: Destination, saveId: string): Arrival {
  const { store, ledger, archive } = destination;
  const transcript = archive.transcript(saveId);
  return {
    clash: store.saves.list().find(({ id }) => id === saveId)?.summary.title ?? null,
    cannotReplace: refuseReplacingGame(destination, transcript),
    store(asCopy) {
      const id = asCopy ? randomUUID() : saveId;
      // A seal set on another laptop paid the heroes there. Those here are still owed.
      const sealed = transcript.sealed && !ledger.games.find(id);
      return { id, title: storeGameWithPictures(destination, { ...transcript, id, sealed }) };
    },
  };
}

export function heroArrival({ ledger }: Destination, hero: RosterHero): Arrival {
  checkHero(hero);
  return {
    clash: ledger.heroRecords.get(hero.id) ? nameOf(hero) : null,
    cannotReplace: absenceAmong(ledger.absences(), [hero.id]),
    store(asCopy) {
      const id = asCopy ? randomUUID() : hero.id;
      ledger.putHero({ ...hero, id });
      return { id, title: nameOf(hero) };
    },
  };
}

/** Gives each id a new one, the same each time that it is asked. */
function freshIds(): (id: string) => string {
  const given = new Map<string, string>();
  return (id) => {
    const fresh = given.get(id) ?? randomUUID();
    given.set(id, fresh);
    return fresh;
  };
}

function renamed(campaign: Campaign, idFor: (id: string) => string): Campaign {
  const reports = campaign.reports.map((report) => ({
    ...report,
    saveId: idFor(report.saveId),
    shares: report.shares.map((share) => ({ ...share, heroId: idFor(share.heroId) })),
  }));
  return { ...campaign, id: idFor(campaign.id), party: campaign.party.map(idFor), reports };
}

function storeCampaign(
  destination: Destination,
  manifest: CampaignManifest,
  idFor: (id: string) => string,
): string {
  const { ledger, archive } = destination;
  const campaign = renamed(manifest.campaign, idFor);
  const heroes = manifest.heroes.map((hero) => ({ ...hero, id: idFor(hero.id) }));
  ledger.abandonGameOf(campaign.id);
  ledger.games.untieAll(campaign.id);
  ledger.putCompany({ campaign, heroes });
  ledger.games.putScenarios(campaign.id, manifest.scenarios);
  storePictures(destination, picturesOfStory(campaign.definition, manifest.scenarios));
  for (const saveId of manifest.saveIds) {
    const transcript = archive.transcript(saveId);
    storeGameWithPictures(destination, { ...transcript, id: idFor(saveId) });
    checkGameOf(manifest, transcript);
    ledger.games.tie(idFor(saveId), campaign.id, transcript.sealed ? [] : campaign.party);
  }
  return campaign.id;
}

export function campaignArrival(destination: Destination, manifest: CampaignManifest): Arrival {
  checkCampaign(manifest);
  const { store, ledger } = destination;
  const { campaign, saveIds } = manifest;
  const { title } = campaign.definition;
  const isThere =
    ledger.campaignRecords.get(campaign.id) ||
    campaign.party.some((id) => ledger.heroRecords.get(id)) ||
    saveIds.some((id) => store.saves.header(id));
  const takesAnothersGame = ledger.games
    .all()
    .some(({ saveId, campaignId }) => saveIds.includes(saveId) && campaignId !== campaign.id);
  return {
    clash: isThere ? title : null,
    cannotReplace: takesAnothersGame
      ? campaignMessage('campaign.otherGame')
      : absenceAmong(ledger.absences(campaign.id), campaign.party),
    store: (asCopy) => ({
      id: storeCampaign(destination, manifest, asCopy ? freshIds() : (id) => id),
      title,
    }),
  };
}
