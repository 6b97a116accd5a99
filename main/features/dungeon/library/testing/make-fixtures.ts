import { readFileSync } from 'node:fs';
import { BUNDLE_FORMAT_VERSION } from '../../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { CAMPAIGN_FORMAT_VERSION } from '../../../../../shared/dungeon/campaign/definition.ts';
import { dungeonGame } from '../../../../../shared/dungeon/game.ts';
import { PACK_FORMAT_VERSION } from '../../../../../shared/dungeon/model/content/schema.ts';
import { SCENARIO_FORMAT_VERSION } from '../../../../../shared/dungeon/model/scenario/schema.ts';
import { everyTrigger, withoutPictures } from '../../../../../shared/dungeon/testing/every-trigger.ts';
import type { Source } from '../../../../../shared/routes/library.ts';
import { addFixture } from '../../../../testing/fixture-file.ts';
import { TestHost } from '../../../../testing/test-host.ts';
import { picture } from '../../import/testing/maps.ts';

const FOLDER = 'main/features/dungeon/library/fixtures';

/** A shipped file under another id, as a player's own would be. */
function copyOf(name: string) {
  const file = JSON.parse(readFileSync(`maps/${name}.json`, 'utf8'));
  return { ...file, id: `kept-${file.id}` };
}

async function bundled(sourceWith: (cover: string | undefined) => Source): Promise<Uint8Array> {
  const host = new TestHost(':memory:', dungeonGame);
  const cover = await host.ask('pictures.add', { bytes: picture() });
  const source = sourceWith(cover.picture?.hash);
  const { file, problems } = await host.ask('library.export', { source, format: 'bundle' });
  host.close();
  if (!file) throw new Error(JSON.stringify(problems));
  return file.bytes;
}

function epic(cover: string | undefined): Source {
  const campaign = JSON.stringify({ ...copyOf('stolen-moon.campaign'), cover });
  return {
    campaign: JSON.parse(campaign.replaceAll(/"(epic-\d)"/g, '"kept-$1"')),
    scenarios: [copyOf('epic-1.scenario'), copyOf('epic-2.scenario')],
  };
}

/** Writes the files that players make and pass around. */
export async function makeLibraryFixtures(): Promise<void> {
  for (const [kind, id] of Object.entries({ dungeon: 'drowned-bell', outdoors: 'feather-tithe' })) {
    await addFixture(
      `${FOLDER}/format-1.${kind}.scenario.json`,
      () => `${JSON.stringify(copyOf(`${id}.scenario`))}\n`,
    );
  }
  await addFixture(
    `${FOLDER}/format-${SCENARIO_FORMAT_VERSION}.quest.scenario.json`,
    () => `${JSON.stringify(withoutPictures(everyTrigger))}\n`,
  );
  await addFixture(`${FOLDER}/format-${PACK_FORMAT_VERSION}.pack.json`, () =>
    readFileSync('shared/dungeon/authoring/packs/example.pack.json'),
  );
  await addFixture(
    `${FOLDER}/format-${BUNDLE_FORMAT_VERSION}.campaign-${CAMPAIGN_FORMAT_VERSION}.oubliette`,
    () => bundled(epic),
  );
  await addFixture(`main/features/dungeon/import/fixtures/format-${BUNDLE_FORMAT_VERSION}.oubliette`, () =>
    bundled((cover) => ({ scenario: { ...copyOf('tutorial.scenario'), cover } })),
  );
}
