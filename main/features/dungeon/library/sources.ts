import { formatPhrase } from '../../../../shared/core/format.ts';
import { localTextSchema, type Phrase } from '../../../../shared/core/text.ts';
import { withBorrowedContent } from '../../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import type { Work } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { rereadScenario } from '../../../../shared/dungeon/authoring/scenario/read.ts';
import { withVersionNeeded } from '../../../../shared/dungeon/authoring/scenario/versions.ts';
import { type CampaignDefinition, scenarioIdsOf } from '../../../../shared/dungeon/campaign/definition.ts';
import { readCampaign } from '../../../../shared/dungeon/campaign/read-definition.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { scenarioSchema } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { accept, inEntry } from '../../../../shared/files/bad-file.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { Reading } from '../../../../shared/files/read-file.ts';
import { catalogue } from '../../../../shared/locales/catalogue.ts';
import * as en from '../../../../shared/locales/en/host/library.ts';
import * as fr from '../../../../shared/locales/fr/host/library.ts';
import type { Source } from '../../../../shared/routes/library.ts';
import { scenarioReading } from '../import/read-bundle.ts';

const phrases = catalogue({ en, fr });

/** A source, with all that it needs of the library, since it is read on another thread. */
export interface GatheredSource {
  source: Exclude<Source, { kind: string }> | { shelved: CampaignDefinition | null; scenarioIds: string[] };
  /** The library's scenarios that it names, by id. */
  files: ReadonlyMap<string, Uint8Array>;
  shippedIds: string[];
  /** What a campaign's draft may name, beside the drafts that come with it. */
  libraryIds: string[];
}

const asFile = (draft: object): Uint8Array => Buffer.from(JSON.stringify(draft));

/** A draft's author never sees its version, which follows from what it holds. */
function stamped(draft: object): object {
  const { data } = scenarioSchema.safeParse(draft);
  return data ? withVersionNeeded(data) : draft;
}

/** A draft has no lines and columns that its author could see. */
function unplaced<Value>({ value, problems }: Reading<Value>, name?: Phrase): Reading<Value> {
  const bare = problems.map(({ position: _, ...problem }) => problem);
  return { value, problems: name === undefined ? bare : bare.map((problem) => inEntry(name, problem)) };
}

/** Its author knows a draft by its title. */
function nameOf(draft: Record<string, unknown>): Phrase {
  const title = localTextSchema.safeParse(draft.title).data ?? { en: String(draft.id) };
  return formatPhrase(phrases.quoted, { title });
}

function workOf({ source, files, libraryIds }: GatheredSource, pack: Pack, warnings: Problem[]): Work {
  const read = (draft: object, name?: Phrase): Work['scenarios'][0] =>
    accept(unplaced(scenarioReading(asFile(stamped(draft)), pack), name), warnings);
  if ('scenario' in source) return { campaign: null, scenarios: [read(source.scenario)] };

  const known = new Map([...files].map(([id, bytes]) => [id, rereadScenario(bytes)]));
  const scenariosOf = (ids: string[]) => ids.map((id) => known.get(id)) as Work['scenarios'];
  if ('shelved' in source) return { campaign: source.shelved, scenarios: scenariosOf(source.scenarioIds) };

  for (const scenario of source.scenarios.map((draft) => read(draft, nameOf(draft))))
    known.set(scenario.id, scenario);
  const ids = [...new Set([...libraryIds, ...known.keys()])];
  const { campaign: value, problems } = readCampaign(asFile(source.campaign), ids);
  const campaign = accept(unplaced({ value, problems }), warnings);
  return { campaign, scenarios: scenariosOf(scenarioIdsOf(campaign)) };
}

/** With whatever it borrows from own packs. Throws BadFile if a draft has errors. */
export function completeWork(gathered: GatheredSource, pack: Pack, warnings: Problem[]): Work {
  const { campaign, scenarios } = workOf(gathered, pack, warnings);
  // What ships is in every library already, and none would take it back changed.
  const complete = scenarios.map((scenario) =>
    gathered.shippedIds.includes(scenario.id)
      ? scenario
      : withVersionNeeded(withBorrowedContent(scenario, pack)),
  );
  return { campaign, scenarios: complete as Work['scenarios'] };
}
