import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fitted } from '../../../../shared/dungeon/authoring/import/foreign-json.ts';
import { summarise } from '../../../../shared/dungeon/authoring/scenario/summary.ts';
import { floorShape, imported, importing } from './testing/importing.ts';
import { layersOf } from './tiled/layers.ts';
import { tiledSchema } from './tiled/schema.ts';
import { tmxAsJson } from './tiled/xml.ts';

// Real exports of other tools, which are not ours to ship.
const FOLDER = '../shared/samples';
const isThere = existsSync(FOLDER);
const sample = (path: string): Buffer => readFileSync(join(FOLDER, path));
const firstLayer = (name: string) =>
  layersOf(fitted(tiledSchema, tmxAsJson(sample(`tiled-tmx/${name}.tmx`).toString())))[0];

const REFUSED = {
  'tileset.json': 'tileset',
  'tilesheet.tsx': 'tileset',
  'tiled_flipped.tmx': 'tooLittleFloor',
  'sticker-knight-title.json': 'noFloorLayer',
};

describe.skipIf(!isThere)('real files', () => {
  const paths = isThere
    ? readdirSync(FOLDER, { recursive: true }).filter((path) => /\.(?!md)\w+$/.test(path))
    : [];

  test.each(paths)('%s gives a scenario that passes the checks, or a true reason', async (path) => {
    const { scenario, codes } = await importing(sample(path));
    const reason = Object.entries(REFUSED).find(([name]) => path.endsWith(name))?.[1];
    expect(scenario ? undefined : codes[0]).toBe(reason);
  });

  test.each(['keep-string-ids', 'dagger-bleed4'])('donjon’s %s keeps every square and door', async (name) => {
    const file = sample(`donjon-json/${name}.json`);
    const having = (mask) =>
      JSON.parse(file.toString())
        .cells.flat()
        .filter((bits) => bits & mask).length;
    expect(summarise(await imported(file))).toMatchObject({
      floorCells: having(0x3f0006),
      doors: having(0x2e0000),
      secretDoors: having(0x100000),
    });
  });

  test('the cropped tower’s walls match its picture, and the rest of the building is dropped', async () => {
    const scenario = await imported(sample('uvtt/dungeondraft-cropped-red-tower.dd2vtt'));
    // The picture shows a round tower ten squares across, and a passage two wide that leaves by the bottom.
    expect(floorShape(scenario.floor).slice(4)).toEqual([
      '..........',
      '..........',
      '..........',
      '#........#',
      '#........#',
      '###....###',
      '####..####',
      '####..####',
    ]);
    expect(scenario.doors.map(({ from }) => from).sort()).toEqual([
      [2, 4],
      [4, 2],
      [5, 2],
      [8, 4],
    ]);
  });

  test('the Alchemist’s 13 portals that are not closed are flagged, and rooms that cannot be reached are reported', async () => {
    const file = sample('uvtt/alchemist-rooms-no-image.dd2vtt');
    const { problems, leftOut } = await importing(file);
    expect(problems.map(({ cause }) => cause.text.en)).toContainEqual(expect.stringMatching(/^13 openings/));
    expect(leftOut).toEqual([]);
    expect((await importing(file, { outside: false })).codes).toContain('unreachable');
  });

  test('the infinite map’s first layer has 4 chunks and 2,304 filled cells, some at negative x', () => {
    const { chunks, tiles } = firstLayer('tiled_base64_zlib_infinite');
    expect([chunks, tiles.length, tiles.some(({ x }) => x < 0)]).toEqual([4, 2304, true]);
  });

  test('CSV, base64, gzip and zstd give the same 161 cells, and four flipped cells id 3', () => {
    const { tiles } = firstLayer('tiled_csv');
    expect(tiles).toHaveLength(161);
    for (const name of ['external', 'gzip', 'zstandard'])
      expect(firstLayer(`tiled_base64_${name}`).tiles).toEqual(tiles);
    expect(firstLayer('tiled_flipped').tiles.map(({ id }) => id)).toEqual([3, 3, 3, 3]);
  });
});
