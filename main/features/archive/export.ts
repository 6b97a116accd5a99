import { strToU8, type Zippable, zipSync } from 'fflate';
import type { LocalText } from '../../../shared/core/text.ts';
import { withBorrowedContent } from '../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { nameOf } from '../../../shared/dungeon/campaign/roster.ts';
import { fileNameFor } from '../../../shared/files/file-name.ts';
import type { ReplyOf, RequestOf } from '../../../shared/protocol.ts';
import { refuse } from '../../rpc/refusal.ts';
import { readTranscript } from '../../store/transcripts.ts';
import { buriedOf } from '../dungeon/campaign/archive/burials.ts';
import type { CampaignStore } from '../dungeon/campaign/campaign-store.ts';
import type { Services } from '../feature.ts';
import { ARCHIVE_FORMAT_VERSION, BURIED, gamePath, MANIFEST, type Manifest, picturePath } from './format.ts';
import { picturesIn, picturesOfStory } from './games.ts';

const formatVersion = ARCHIVE_FORMAT_VERSION;

interface Contents {
  title: LocalText;
  manifest: Manifest;
  saveIds: string[];
  pictures: string[];
  buried?: RosterHero[];
}

function gameContents({ store }: Services, saveId: string): Contents {
  const { summary } = store.saves.list().find(({ id }) => id === saveId) ?? refuse('host.noSuchSave');
  return {
    title: summary.title,
    manifest: { formatVersion, kind: 'game', saveId },
    saveIds: [saveId],
    pictures: [],
  };
}

function heroContents(campaignStore: CampaignStore, id: string): Contents {
  const hero = campaignStore.hero(id);
  return { title: nameOf(hero), manifest: { formatVersion, kind: 'hero', hero }, saveIds: [], pictures: [] };
}

function campaignContents(campaignStore: CampaignStore, id: string): Contents {
  const { campaign, heroes, pack } = campaignStore.company(id);
  const scenarios = campaignStore.scenarios(id).map((scenario) => withBorrowedContent(scenario, pack));
  const saveIds = campaignStore.games.of(id).map(({ saveId }) => saveId);
  // As stored, its party still names those who were laid to rest with another.
  const stored = campaignStore.campaigns().find((each) => each.id === id) ?? campaign;
  return {
    title: campaign.definition.title,
    manifest: { formatVersion, kind: 'campaign', campaign, heroes, scenarios, saveIds },
    saveIds,
    pictures: picturesOfStory(campaign.definition, scenarios),
    buried: buriedOf(stored, campaignStore.roster()),
  };
}

export function exportArchive(
  services: Services,
  campaignStore: CampaignStore,
  { kind, id }: RequestOf<'archive.export'>,
): ReplyOf<'archive.export'> {
  const { store, library, settings } = services;
  const { title, manifest, saveIds, pictures, buried } = {
    game: () => gameContents(services, id),
    hero: () => heroContents(campaignStore, id),
    campaign: () => campaignContents(campaignStore, id),
  }[kind]();

  const entries: Zippable = { [MANIFEST]: strToU8(JSON.stringify(manifest)) };
  if (buried?.length) entries[BURIED] = strToU8(JSON.stringify({ formatVersion, heroes: buried }));
  for (const saveId of saveIds) {
    const transcript = readTranscript(store, saveId) ?? refuse('host.noSuchSave');
    entries[gamePath(saveId)] = strToU8(JSON.stringify(transcript));
    pictures.push(...picturesIn(transcript));
  }
  // Pictures are compressed already.
  for (const [hash, bytes] of library.pictures.gather(pictures))
    entries[picturePath(hash)] = [bytes, { level: 0 }];
  const name = `${fileNameFor(title, settings.get().language)}.oubliette-${kind}`;
  return { name, bytes: zipSync(entries) };
}
