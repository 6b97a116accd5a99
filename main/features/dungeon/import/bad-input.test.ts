import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { SAMPLE } from '../../../../shared/dungeon/model/scenario/testing/sample.ts';
import { MAX_SHARED_BYTES } from '../../../../shared/files/limits.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { bytesOf, imported, importing } from './testing/importing.ts';
import * as maps from './testing/maps.ts';

const MANIFEST = { formatVersion: 1, kind: 'scenario', id: 'sample' };
const SCENARIO_PATH = 'scenarios/sample.scenario.json';

function zipOf(changes: Record<string, unknown> = {}, level = 6): Buffer {
  const files = Object.entries({ 'oubliette.json': MANIFEST, [SCENARIO_PATH]: SAMPLE, ...changes }).filter(
    ([, file]) => file,
  );
  return Buffer.from(
    zipSync(Object.fromEntries(files.map(([path, file]) => [path, bytesOf(file)])), { level }),
  );
}

/** Rewrites a field in the zip's listing of its last file. */
function claiming(zip: Buffer, offset: number, value: number): Buffer {
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02') + offset);
  return zip;
}

function pngClaiming(width: number, height: number): Buffer {
  const png = maps.picture();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

const withCover = (picture: Uint8Array, hash = hashOf(picture)): Buffer =>
  zipOf({ [SCENARIO_PATH]: { ...SAMPLE, cover: hash }, [`pictures/${hash}.png`]: picture });
const layer = (fields: object): object =>
  maps.tiledMap([{ type: 'tilelayer', name: 'A', width: 4, height: 4, ...fields }]);
const packed = (compression: string, bytes: Uint8Array): object =>
  layer({ encoding: 'base64', compression, data: Buffer.from(bytes).toString('base64') });
const renamed = (file: object, from: string, to: string): string =>
  JSON.stringify(file).replace(`"${from}"`, `"${to}"`);

test.each([
  ['tooLarge', 'a file past the limit', () => new Uint8Array(MAX_SHARED_BYTES + 1)],
  ['unknownFormat', 'prose', () => 'Dear overlord,\nhere is my map.'],
  ['unknownFormat', 'other JSON', () => ({ name: 'oubliette', scripts: {} })],
  ['unknownFormat', 'a GIF', () => Buffer.from('GIF89a\x01\0\x01\0\0')],
  ['unknownFormat', 'an SVG that names a file', () => '<svg><image href="cover.png"/></svg>'],
  ['loneCampaign', 'a campaign without its scenarios', () => ({ formatVersion: 1, chapters: [] })],
  ['newerFormat', 'a later scenario', () => ({ formatVersion: 3, rooms: [] })],
  ['newerFormat', 'a later bundle', () => zipOf({ 'oubliette.json': { formatVersion: 2 } })],
  [
    'unknownKey',
    'a misspelt key in a bundle',
    () => zipOf({ [SCENARIO_PATH]: renamed(SAMPLE, 'doors', 'dors') }),
  ],
  ['zipCutOff', 'a cut-off bundle', () => zipOf().subarray(0, -30)],
  ['notBundle', 'another zip', () => zipOf({ 'oubliette.json': null })],
  ['missingEntry', 'a bundle with no scenario', () => zipOf({ [SCENARIO_PATH]: null })],
  [
    'wrongId',
    'a scenario under another’s name',
    () => zipOf({ [SCENARIO_PATH]: { ...SAMPLE, id: 'tutorial' } }),
  ],
  ['unsafePath', 'a path that climbs', () => zipOf({ 'pictures/../../x': 'x' })],
  ['unsafePath', 'a path that climbs on Windows', () => zipOf({ '..\\x': 'x' })],
  ['unsafePath', 'an absolute path', () => zipOf({ '/tmp/x': 'x' })],
  ['unsafePath', 'a drive', () => zipOf({ 'C:/x': 'x' })],
  ['unpacksTooLarge', 'a zip bomb that admits it', () => claiming(zipOf(), 24, 2 ** 31)],
  ['tooMuchText', 'a vast scenario', () => claiming(zipOf(), 24, 2 ** 26)],
  [
    'entryDamaged',
    'a zip bomb that lies',
    () => claiming(zipOf({ [SCENARIO_PATH]: ' '.repeat(4e6) }), 24, 100),
  ],
  [
    'entryDamaged',
    'one changed letter',
    () => Buffer.from(zipOf({}, 0).toString('latin1').replace('Chief', 'Thief'), 'latin1'),
  ],
  ['entryLocked', 'a password', () => claiming(zipOf(), 8, 1)],
  [
    'tooManyEntries',
    'a thousand files',
    () => zipOf(Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`f${at}`, 'x'])), 0),
  ],
  ['alteredPicture', 'a picture under another’s hash', () => withCover(maps.picture(), 'a'.repeat(64))],
  ['notPicture', 'a page posing as a cover', () => withCover(Buffer.from('<script>1</script>'))],
  ['pictureTooLarge', 'a cover that claims billions of pixels', () => withCover(pngClaiming(60_000, 60_000))],
  ['pictureTooLarge', 'a plain picture that does', () => pngClaiming(20_000, 20_000)],
  ['pictureDamaged', 'a cut-off JPEG', () => maps.picture(40, [0, 0], 'jpeg').subarray(0, 3000)],
  ['pictureDamaged', 'a cut-off WebP', () => maps.picture(40, [0, 0], 'webp').subarray(0, 300)],
  ['tooDeep', 'nested JSON', () => `{"layers":${'['.repeat(1e5)}`],
  ['tooManyValues', 'millions of values', () => `{"cells":[${'0,'.repeat(5.1e6)}0]}`],
  ['missingComma', 'a slip in a map', () => '{"rects": [] "doors": []}'],
  ['unknownKey', 'a misspelt key in a map', () => renamed(maps.uvtt(), 'line_of_sight', 'line_of_sigth')],
  ['unknownKey', 'a misspelt key that names the format', () => renamed(maps.watabou(), 'rects', 'recst')],
  ['mapTooLarge', 'a vast Universal VTT', () => ({ resolution: { map_size: { x: 1e9, y: 5 } } })],
  ['mapTooLarge', 'a vast Watabou room', () => ({ rects: [{ x: 0, y: 0, w: 1e9, h: 1e9 }] })],
  ['mapTooLarge', 'a vast layer', () => layer({ width: 1e6, height: 1e6, data: [] })],
  [
    'mapTooLarge',
    'chunks far apart',
    () => layer({ chunks: [0, 1e7].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) }),
  ],
  ['mapTooLarge', '513 columns', () => 'F\t'.repeat(512).concat('F')],
  [
    'tooMany',
    'rooms piled on each other',
    () => ({ rects: new Array(99).fill({ x: 0, y: 0, w: 500, h: 500 }) }),
  ],
  ['unknownToken', 'a slip in a TSV', () => maps.donjonTsv().replace('DR', 'DX')],
  ['notSquare', 'an isometric map', () => ({ ...maps.tiledJson(), orientation: 'isometric' })],
  ['badLayer', 'a short layer', () => layer({ data: [1, 1, 1] })],
  ['badLayer', 'a gzip bomb', () => packed('gzip', gzipSync(Buffer.alloc(2e7)))],
  [
    'badLayer',
    'a zstd frame that wants a gigabyte',
    () => packed('zstd', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0])),
  ],
  ['unknownEncoding', 'an unknown compression', () => packed('lzma', Buffer.alloc(64))],
  [
    'xmlEntities',
    'entities that multiply',
    () => `<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>${maps.tmxOf('&b;')}`,
  ],
  [
    'xmlEntities',
    'an entity that names a file',
    () => `<!DOCTYPE map [<!ENTITY a SYSTEM "notes.txt">]>${maps.tmxOf('&a;')}`,
  ],
  ['xmlTooDeep', 'nested groups', () => maps.tmxOf('<group>'.repeat(1e4) + '</group>'.repeat(1e4))],
  ['xmlCutOff', 'a cut-off TMX', () => maps.tmx('csv').slice(0, 500)],
  ['badXml', 'crossed tags', () => maps.tmxOf('<layer><data></layer></data>')],
])('%s: %s', async (code, _what, file) => {
  expect(await importing(file())).toMatchObject({ scenario: null, codes: [code] });
});

test('a bundle that was unzipped and zipped again, in a folder and with litter, still opens', async () => {
  const files = Object.entries(unzipSync(zipOf())).map(([path, bytes]) => [
    `My crypt\\${path.replace('/', '\\')}`,
    bytes,
  ]);
  const again = zipSync({ ...Object.fromEntries(files), '__MACOSX/My crypt/._oubliette.json': bytesOf('x') });
  expect(await imported(again)).toEqual(await imported(SAMPLE));
});

const TEXTS = Object.entries({
  watabou: maps.watabou(),
  donjon: maps.donjon(),
  uvtt: maps.uvtt(undefined, { image: '' }),
  tiled: maps.tiledJson('zlib'),
  tmx: maps.tmx('csv'),
  tsv: maps.donjonTsv(),
}).map(([name, file]) => [name, Buffer.from(bytesOf(file)).toString()]);

describe.each(TEXTS)('%s', (_name, text) => {
  test('reads the same however it was saved', async () => {
    const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
    const savings = [
      `\ufeff${text}`,
      text.replaceAll('\n', '\r\n'),
      `${text}\n\n`,
      utf16,
      Buffer.from(utf16).swap16(),
    ];
    if (text.startsWith('{')) savings.push(`// A "note" [\n${text.replace(/\n}$/, ', /* done } */\n}')}`);
    const clean = await imported(text);
    for (const saving of savings) expect(await imported(saving)).toEqual(clean);
  });
});

/** Anything thrown, or a refusal with no cause, fails it. */
async function expectAnAnswer(file: Uint8Array | string): Promise<void> {
  const { scenario, problems } = await importing(file);
  expect(scenario !== null || problems.some(({ severity }) => severity === 'error')).toBe(true);
}

test.each(TEXTS)(
  'fuzzing: %s with words swapped or cut off gets a scenario or a cause',
  async (_name, text) => {
    const words = text.split(/(-?[\w.]+)/);
    const stranger = fc.constantFrom(
      '0',
      '-1',
      '7',
      '40',
      '0.5',
      '1e308',
      '99999999999',
      'null',
      '[]',
      '{}',
      '""',
      '__proto__',
      'F',
      '',
    );
    const swaps = fc.array(fc.tuple(fc.nat((words.length / 2 - 1) | 0), stranger), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(
        swaps,
        fc.option(fc.nat(text.length), { nil: undefined, freq: 2 }),
        fc.nat(4),
        (changes, end, cuts) => {
          const changed = [...words];
          for (const [at, word] of changes) changed[2 * at + 1] = word;
          return expectAnAnswer(changed.join('').slice(0, cuts === 0 ? end : undefined));
        },
      ),
      { seed: 5, numRuns: 60 },
    );
  },
);

test.each([
  ['a bundle', withCover(maps.picture(4))],
  ...['png', 'jpeg', 'webp'].map((kind) => [`a ${kind} picture`, maps.picture(4, [0, 0], kind)]),
])('fuzzing: %s with bytes changed gets a scenario or a cause', async (_name, bytes) => {
  const swaps = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(swaps, (changes) => {
      const changed = Buffer.from(bytes);
      for (const [at, value] of changes) changed[at] = value;
      return expectAnAnswer(changed);
    }),
    { seed: 5, numRuns: 40 },
  );
});
