import { campaignDefinitionSchema, scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { Source } from '../../../../shared/routes/library.ts';
import type { Running } from '../../../jobs/job-thread.ts';
import { refuse } from '../../../rpc/refusal.ts';
import { filesThread } from '../files-thread.ts';
import { missingPicture } from '../import/missing-picture.ts';
import type { Library } from './library.ts';
import type { PackedBundle } from './packed-work.ts';
import type { GatheredSource } from './sources.ts';

/** The scenarios of the library that a source may name. */
function idsNamedBy(source: GatheredSource['source']): string[] {
  if ('scenario' in source) return [];
  if ('scenarioIds' in source) return source.scenarioIds;
  const { data: campaign } = campaignDefinitionSchema.safeParse(source.campaign);
  return campaign ? scenarioIdsOf(campaign) : [];
}

function lookedUp(source: Source, library: Library): GatheredSource['source'] {
  if (!('kind' in source)) return source;
  if (!library.has(source.kind, source.id)) refuse('host.noSuchScenario');
  const campaign = (source.kind === 'campaign' && library.campaign(source.id)) || null;
  return { shelved: campaign, scenarioIds: campaign ? scenarioIdsOf(campaign) : [source.id] };
}

/** With its pictures, and whatever it borrows from own packs. Throws BadFile if a draft has errors. */
export async function bundleOf(
  given: Source,
  { library, pack, warnings }: { library: Library; pack: Pack; warnings: Problem[] },
  running: Running,
): Promise<PackedBundle> {
  const source = lookedUp(given, library);
  const named = idsNamedBy(source).filter((id) => library.has('scenario', id));
  const gathered: GatheredSource = {
    source,
    files: new Map(named.map((id) => [id, library.scenarioBytes(id)])),
    shippedIds: library.shippedScenarioIds(),
    libraryIds: 'campaign' in source ? library.cards().map(({ id }) => id) : [],
  };
  const { work, warnings: found } = await filesThread.run('gather', { source: gathered, pack }, running);
  const pictures = library.pictures.gather(work.picturesNamed);
  warnings.push(...found, ...work.picturesNamed.filter((hash) => !pictures.has(hash)).map(missingPicture));
  return { ...work, pictures };
}
