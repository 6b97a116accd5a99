import { picturesOfWork, type Work } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { rereadScenario } from '../../../../shared/dungeon/authoring/scenario/read.ts';
import type { CampaignDefinition } from '../../../../shared/dungeon/campaign/definition.ts';
import { fileOf, type ScenarioFile } from './listing.ts';

/** A checked work, with its scenarios as files. The host can store it without reading them. */
export interface PackedWork {
  campaign: CampaignDefinition | null;
  scenarios: [ScenarioFile, ...ScenarioFile[]];
  /** The hashes of all the pictures that it names. */
  picturesNamed: string[];
}

export interface PackedBundle extends PackedWork {
  /** By hash. */
  pictures: ReadonlyMap<string, Uint8Array>;
}

export function packed(work: Work): PackedWork {
  const scenarios = work.scenarios.map(fileOf) as PackedWork['scenarios'];
  return { campaign: work.campaign, scenarios, picturesNamed: picturesOfWork(work) };
}

export function unpacked({ campaign, scenarios }: PackedWork): Work {
  return { campaign, scenarios: scenarios.map(({ bytes }) => rereadScenario(bytes)) as Work['scenarios'] };
}
