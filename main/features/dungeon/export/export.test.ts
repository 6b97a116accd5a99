import { readFileSync } from 'node:fs';
import { loadImage } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { summarise } from '../../../../shared/dungeon/authoring/scenario/summary.ts';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { scenarioSchema } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { ROOM, SAMPLE } from '../../../../shared/dungeon/model/scenario/testing/sample.ts';
import { printable } from '../../../pictures/fonts.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { openFile } from '../import/open-file.ts';
import { readScenarioOrBundle } from '../import/read-bundle.ts';
import { floorShape, importing } from '../import/testing/importing.ts';
import { picture } from '../import/testing/maps.ts';
import { exportBundle } from './export.ts';

const bundleOf = (fields: object, ...pictures: Buffer[]) => ({
  campaign: null,
  scenarios: [scenarioSchema.parse({ ...SAMPLE, ...fields })],
  pictures: new Map(pictures.map((bytes) => [hashOf(bytes), bytes])),
});
const exported = async (bundle, format) =>
  Buffer.from(await exportBundle(bundle, format, { pack: corePack, language: 'fr', warnings: [] }));

const [ground, cover] = [picture(), picture(10, [0, 0], 'jpeg')];
const PICTURED = bundleOf(
  {
    cover: hashOf(cover),
    background: { picture: hashOf(ground), cellPixels: 40, origin: [40, 40] },
    content: { monsters: [{ ...corePack.monsters[0], id: 'own', picture: hashOf(cover) }] },
  },
  cover,
  ground,
);
const shipped = async (id: string) =>
  (await readScenarioOrBundle(readFileSync(`maps/${id}.scenario.json`), corePack)).value;

describe('export then import loses nothing', () => {
  test.each(['bundle', 'uvtt'])('%s, with pictures and own content', async (format) => {
    expect((await openFile('x', await exported(PICTURED, format), corePack, [])).bundle).toEqual(PICTURED);
  });

  test.each(['bundle', 'json'])('%s, of a full dungeon', async (format) => {
    const bundle = await shipped('drowned-bell');
    expect((await openFile('x', await exported(bundle, format), corePack, [])).bundle).toEqual(bundle);
  });
});

test('Universal VTT holds the map for other tools too, and that is what is read once they have changed it', async () => {
  const file = JSON.parse((await exported(bundleOf({}), 'uvtt')).toString());
  const { map_size: size, pixels_per_grid: pixels } = file.resolution;
  expect(await loadImage(Buffer.from(file.image, 'base64'))).toMatchObject({
    width: size.x * pixels,
    height: size.y * pixels,
  });
  file.portals[0].closed = false;
  const { scenario, codes } = await importing(file);
  expect(codes).toContain('editedElsewhere');
  expect(floorShape(scenario.floor)).toEqual(floorShape(SAMPLE.floor));
  expect(summarise(scenario)).toMatchObject({ doors: 1, monsters: 0 });
});

test('the heroes’ map is the same whatever is hidden, and the overlord’s is not', async () => {
  const background = { picture: hashOf(ground), cellPixels: 40 };
  const plain = bundleOf({ background }, ground);
  const secretive = bundleOf(
    {
      background,
      floor: [...SAMPLE.floor, '.s......', 'ccc.....'],
      tiles: { c: ROOM, ...SAMPLE.tiles, s: { ...ROOM, secret: true } },
      doors: [...SAMPLE.doors, ...[3, 4].map((y) => ({ from: [1, y], to: [2, y], kind: 'secret' }))],
      traps: [{ kind: 'spikedPit', at: [5, 1] }],
      treasure: [{ kind: 'chest', at: [6, 2] }],
      decor: [{ kind: 'altar', at: [0, 4] }],
      monsters: [...SAMPLE.monsters, { kind: 'skeleton', at: [6, 0] }],
    },
    ground,
  );
  const areSame = async (format) => (await exported(plain, format)).equals(await exported(secretive, format));
  expect([await areSame('heroesMap'), await areSame('overlordMap')]).toEqual([true, false]);
});

test('an author’s text stays text in the booklet', async () => {
  const hostile = { en: ') >> /OpenAction << /S /JavaScript /JS (app.alert(1)) >> {count} <b>\\ \u202e 龍' };
  const fields = { title: hostile, author: hostile.en, summary: hostile, notes: { en: 'W'.repeat(20_000) } };
  const pdf = (
    await exported(
      bundleOf({ ...fields, tiles: { a: { name: hostile, story: hostile }, b: ROOM } }),
      'booklet',
    )
  ).toString('latin1');
  // Outside its streams and strings, a PDF is the structure that a reader acts on.
  const structure = pdf.replace(/stream\n.*?endstream/gs, '').replace(/\((\\.|[^\\()])*\)/gs, '');
  expect(structure).toMatch(/^%PDF-.*\/Type \/Catalog/s);
  expect(structure).not.toMatch(/JavaScript|OpenAction|\/URI|\/Annots|\/Launch|\/EmbeddedFile/);
});

test('the tutorial, with all its triggers, makes a booklet', async () => {
  const pdf = (await exported(await shipped('tutorial'), 'booklet')).toString('latin1');
  // A cover, the story, two maps and the key, at the least.
  expect(pdf.match(/\/Type \/Page\n/g).length).toBeGreaterThanOrEqual(5);
});

test('a letter that the fonts lack becomes a question mark, and accents are kept', () => {
  expect(printable('Œil d’été\u202f: Dvořák\t龍\u202e')).toBe('Œil d’été\u00a0: Dvořák ?');
});
