import { isDeepStrictEqual } from 'node:util';
import type { Message } from '../../../../../shared/core/message.ts';
import { withBorrowedContent } from '../../../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import { campaignMessage } from '../../../../../shared/dungeon/campaign/campaign.messages.ts';
import { nameOf } from '../../../../../shared/dungeon/campaign/roster.ts';
import { Snapshots } from '../../../../store/snapshots.ts';
import type { Store } from '../../../../store/store.ts';
import type { Transcript } from '../../../../store/transcripts.ts';
import { ARCHIVE_FORMAT_VERSION, MANIFEST } from '../../../archive/format.ts';
import type { ArchiveExtension, Contents } from '../../../archive/kinds.ts';
import type { DungeonServices } from '../../services.ts';
import type { CampaignStore } from '../campaign-store.ts';
import { buriedOf } from './burials.ts';
import { campaignArrival, picturesOfStory } from './campaign-arrival.ts';
import { heroArrival, portraitsOf } from './hero-arrival.ts';
import { BURIED, campaignManifestSchema, heroManifestSchema } from './manifests.ts';

const formatVersion = ARCHIVE_FORMAT_VERSION;

function heroContents(campaignStore: CampaignStore, id: string): Contents {
  const hero = campaignStore.hero(id);
  const entries = { [MANIFEST]: { formatVersion, kind: 'hero', hero } };
  return { title: nameOf(hero), entries, saveIds: [], pictures: portraitsOf([hero]) };
}

function campaignContents(campaignStore: CampaignStore, id: string): Contents {
  const { campaign, heroes, pack } = campaignStore.company(id);
  const scenarios = campaignStore.scenarios(id).map((scenario) => withBorrowedContent(scenario, pack));
  const saveIds = campaignStore.games.of(id).map(({ saveId }) => saveId);
  const entries: Contents['entries'] = {
    [MANIFEST]: { formatVersion, kind: 'campaign', campaign, heroes, scenarios, saveIds },
  };
  // As stored, its party still names those who were laid to rest with another.
  const stored = campaignStore.campaigns().find((each) => each.id === id) ?? campaign;
  const buried = buriedOf(stored, campaignStore.roster());
  if (buried.length > 0) entries[BURIED] = { formatVersion, heroes: buried };
  const { definition } = campaign;
  return {
    title: definition.title,
    entries,
    saveIds,
    pictures: [...picturesOfStory(definition, scenarios), ...portraitsOf(heroes)],
  };
}

/** A campaign's game may come back further on, but not once it is paid, and not as some other game. */
function refuseReplacingGame(
  store: Store,
  campaignStore: CampaignStore,
  { id, firstState }: Transcript,
): Message | null {
  const tie = campaignStore.games.find(id);
  if (!tie) return null;
  if (tie.sealed) return campaignMessage('campaign.sealedHere');
  const isSameGame = isDeepStrictEqual(new Snapshots(store.database, id).firstState, firstState);
  return isSameGame ? null : campaignMessage('campaign.otherGame');
}

/** Heroes and campaigns travel in the same kind of file as saved games. */
export function campaignArchives(services: DungeonServices, campaignStore: CampaignStore): ArchiveExtension {
  const here = { ...services, campaignStore };
  return {
    kinds: {
      hero: {
        contents: (id) => heroContents(campaignStore, id),
        arrival: (archive) =>
          heroArrival({ ...here, archive }, archive.read(MANIFEST, heroManifestSchema).hero),
      },
      campaign: {
        contents: (id) => campaignContents(campaignStore, id),
        arrival: (archive) =>
          campaignArrival({ ...here, archive }, archive.read(MANIFEST, campaignManifestSchema)),
      },
    },
    claims: {
      isClaimed: (saveId) => Boolean(campaignStore.games.find(saveId)),
      refuseReplacing: (transcript) => refuseReplacingGame(services.store, campaignStore, transcript),
    },
  };
}
