import { randomUUID } from 'node:crypto';
import { picturesOf } from '../../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { campaignMessage } from '../../../../../shared/dungeon/campaign/campaign.messages.ts';
import type { CampaignDefinition } from '../../../../../shared/dungeon/campaign/definition.ts';
import type { Campaign, Company } from '../../../../../shared/dungeon/campaign/records.ts';
import type { Scenario } from '../../../../../shared/dungeon/model/scenario/schema.ts';
import type { Affected, OnClash } from '../../../../../shared/routes/archive.ts';
import { damagedAt } from '../../../archive/archive.ts';
import { markGameAsCopy } from '../../../archive/copies.ts';
import { storeGameWithPictures, storePictures } from '../../../archive/game-kind.ts';
import { type Arrival, takes } from '../../../archive/kinds.ts';
import { buriedByChronicle } from './burials.ts';
import { affectedByCampaign, differsHere, unfinishedIn } from './campaign-comparison.ts';
import { checkCampaign, checkGameOf, checkHero } from './coherence.ts';
import { nameOfCopy } from './copy-names.ts';
import { absenceAmong, copyOfHero, type Destination, portraitsOf } from './hero-arrival.ts';
import { BURIED, buriedSchema, type CampaignManifest } from './manifests.ts';

export function picturesOfStory({ cover }: CampaignDefinition, scenarios: readonly Scenario[]): string[] {
  return [...(cover ? [cover] : []), ...scenarios.flatMap(picturesOf)];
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

interface Intake {
  /** With only the heroes who are to be written. */
  company: Company;
  idFor(id: string): string;
  /** Games of which the one that is here stays. */
  keptGames: readonly string[];
  /** Whether the game under way still belongs to the campaign, and will pay it. */
  tiesGame: boolean;
}

function storeCampaign(destination: Destination, manifest: CampaignManifest, intake: Intake): void {
  const { campaignStore, archive } = destination;
  const { company, idFor, keptGames, tiesGame } = intake;
  const { campaign } = company;
  campaignStore.abandonGameOf(campaign.id);
  campaignStore.games.untieAll(campaign.id);
  campaignStore.putCompany(company);
  campaignStore.games.putScenarios(campaign.id, manifest.scenarios);
  storePictures(destination, picturesOfStory(campaign.definition, manifest.scenarios));
  for (const saveId of manifest.saveIds.filter((id) => !keptGames.includes(id))) {
    const transcript = archive.transcript(saveId);
    storeGameWithPictures(destination, { ...transcript, id: idFor(saveId) });
    checkGameOf(manifest, transcript);
    if (transcript.sealed) campaignStore.games.tie(idFor(saveId), campaign.id, []);
    else if (tiesGame) campaignStore.games.tie(idFor(saveId), campaign.id, campaign.party);
  }
}

function storeCopy(destination: Destination, manifest: CampaignManifest): string {
  const { campaignStore, store, settings } = destination;
  const idFor = freshIds();
  const twins = campaignStore
    .campaigns()
    .filter(({ definition }) => definition.id === manifest.campaign.definition.id);
  const taken = twins.map(({ name }) => name);
  const name = nameOfCopy(manifest.campaign.name, taken, settings.get().language);
  const campaign = { ...renamed(manifest.campaign, idFor), name };
  const heroes = manifest.heroes.map((hero) => copyOfHero(destination, hero, idFor(hero.id)));
  storeCampaign(destination, manifest, {
    company: { campaign, heroes },
    idFor,
    keptGames: [],
    tiesGame: true,
  });
  for (const saveId of manifest.saveIds) markGameAsCopy(store, idFor(saveId));
  return campaign.id;
}

function buriedIn(
  { archive, campaignStore }: Destination,
  { campaign }: CampaignManifest,
): Company['heroes'] {
  const buried = archive.has(BURIED)
    ? archive.read(BURIED, buriedSchema).heroes
    : buriedByChronicle(campaign, campaignStore.roster());
  for (const hero of buried) checkHero(hero);
  if (buried.some(({ id, fate }) => fate !== 'buried' || campaign.party.includes(id))) damagedAt(BURIED);
  return buried;
}

export function campaignArrival(destination: Destination, manifest: CampaignManifest): Arrival {
  checkCampaign(manifest);
  const { store, campaignStore } = destination;
  const { campaign, heroes, saveIds } = manifest;
  const { title } = campaign.definition;
  const buried = buriedIn(destination, manifest);
  const heroIds = [...heroes, ...buried].map(({ id }) => id);
  const affected = affectedByCampaign(destination, manifest, buried);
  const isKnown = campaignStore.campaignRecords.get(campaign.id) !== undefined;
  const isThere =
    isKnown ||
    heroIds.some((id) => campaignStore.heroRecords.get(id)) ||
    saveIds.some((id) => store.saves.header(id));
  const takesAnothersGame = campaignStore.games
    .all()
    .some(({ saveId, campaignId }) => saveIds.includes(saveId) && campaignId !== campaign.id);

  const find = (id: string): Affected | undefined => affected.find((each) => each.id === id);
  const takesStory = (choice: OnClash): boolean => !isKnown || takes(choice, find(campaign.id));
  // Paying a game writes its figures over the heroes, which would roll back those who are kept.
  const unfinished = unfinishedIn(manifest);
  const isGameOutdated =
    unfinished !== null && [...campaign.party, unfinished].flatMap((id) => find(id) ?? []).some(differsHere);

  function storeOver(choice: OnClash): void {
    const arrives = ({ id }: { id: string }): boolean =>
      campaignStore.heroRecords.get(id) ? takes(choice, find(id)) : takesStory(choice);
    for (const hero of buried.filter(arrives)) campaignStore.putHeroAnnounced(hero, campaign.id);
    const company = { campaign, heroes: heroes.filter(arrives) };
    if (!takesStory(choice)) {
      for (const hero of company.heroes) campaignStore.putHero(hero);
      return;
    }
    const kept = choice === 'newer' ? affected.filter(differsHere).map(({ id }) => id) : [];
    const tiesGame = choice !== 'newer' || !isGameOutdated;
    storeCampaign(destination, manifest, { company, idFor: (id) => id, keptGames: kept, tiesGame });
  }

  return {
    clash: isThere ? title : null,
    affected,
    cannotReplace: takesAnothersGame
      ? campaignMessage('campaign.otherGame')
      : absenceAmong(campaignStore.absences(campaign.id), heroIds),
    caveat: isGameOutdated && takesStory('newer') ? campaignMessage('campaign.gameSetApart') : null,
    store(choice) {
      storePictures(destination, portraitsOf(heroes));
      if (choice === 'copy') return { id: storeCopy(destination, manifest), title };
      storeOver(choice);
      return { id: campaign.id, title };
    },
  };
}
