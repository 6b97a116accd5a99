import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { buildProgram } from '../../scripts/lib/bundles.js';
import { scratchPath } from '../testing/scratch.ts';
import { runVerb, serve } from './testing/program.ts';
import {
  noticePartsOf,
  partsOf,
  readPacked,
  type SocketRecording,
  type VerbRecording,
} from './testing/recording.ts';
import { Replay } from './testing/replay.ts';
import { breaksOf, shapeOf, valueAt } from './testing/shapes.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const NOT_UNDERSTOOD = ['host.badRequest', 'host.badCommand', 'host.fault'];

let program = '';
beforeAll(async () => {
  program = await buildProgram('released-cli', 'main/cli/index.ts');
});

function emptyFolder() {
  const folder = scratchPath('profile');
  mkdirSync(folder);
  return folder;
}

async function replayOn(profile, { steps, shapes }: SocketRecording) {
  const served = await serve(program, profile);
  const replay = new Replay(served.link);
  onTestFinished(() => {
    replay.close();
    return served.stop();
  });
  const parts = [];
  for (const step of steps) {
    const reply = await replay.send(step);
    const refusal = reply.ok ? null : reply.refusal.key;
    const where = `${step.route} ${JSON.stringify(step.payload).slice(0, 120)}`;
    if (step.mayBeIllegal) expect(NOT_UNDERSTOOD, where).not.toContain(refusal);
    else expect(refusal, where).toBe(step.refusal);
    const values = step.same?.map((path) => valueAt(reply, `value.${path}`));
    expect({ values }, where).toMatchObject({ values: step.values });
    parts.push(...partsOf(step.route, reply));
  }
  parts.push(...noticePartsOf(replay));
  const breaks = parts.flatMap(([name, value]) => (shapes[name] ? breaksOf(value, shapes[name], name) : []));
  expect([...new Set(breaks)]).toEqual([]);
  expect(parts.map(([name]) => name)).toEqual(expect.arrayContaining(Object.keys(shapes)));
}

describe.each(readdirSync(FIXTURES))('%s', (release) => {
  const fixture = (name) => join(FIXTURES, release, `${name}.gz`);

  test('its client still gets what it expects from every route, command and notice', async () => {
    await replayOn(emptyFolder(), readPacked(fixture('first-evening.json')));
  });

  test('its profile opens whole: drafts, pictures, packs, seated guests, a sealed campaign, an epic in camp', async () => {
    const profile = emptyFolder();
    writeFileSync(join(profile, 'oubliette.sqlite'), gunzipSync(readFileSync(fixture('profile.sqlite'))));
    await replayOn(profile, readPacked(fixture('next-evening.json')));
  });

  test('its verbs take the same flags, and give the same JSON and exit codes', async () => {
    const folder = emptyFolder();
    const { files, calls } = readPacked<VerbRecording>(fixture('verbs.json'));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    for (const { args, exitCode, shape, same, values } of calls) {
      const result = await runVerb(program, folder, args);
      const line = args.join(' ');
      expect(result.exitCode, line).toBe(exitCode);
      expect(breaksOf(result.json, shape, line)).toEqual([]);
      expect(
        same.map((path) => valueAt(result.json, path)),
        line,
      ).toMatchObject(values);
    }
  });
});

test('a field that goes or changes its type is a break, and a new or optional one is not', () => {
  const shape = shapeOf([{ id: 'a', list: [{ n: 1, sometimes: true }, { n: 2 }] }]);
  expect(breaksOf({ id: 'b', list: [{ n: 3 }], added: 1 }, shape, 'reply')).toEqual([]);
  expect(breaksOf({ list: [{ n: '3' }] }, shape, 'reply')).toEqual([
    'reply.id is missing',
    'reply.list[].n is string, not number',
  ]);
});
