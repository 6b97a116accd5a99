import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { corePack } from '../../../shared/dungeon/model/content/core-pack.ts';
import { scenarioSchema } from '../../../shared/dungeon/model/scenario/schema.ts';
import { DEFAULT_OPTIONS } from '../../../shared/dungeon/model/setup.ts';
import { botSetup } from '../../../shared/relic/bots/setup.ts';
import { addFixture } from '../../testing/fixture-file.ts';
import { firstEvening } from './first-evening.ts';
import { nextEvening } from './next-evening.ts';
import { runVerb, serve } from './program.ts';
import { noticePartsOf, type Part, partsOf, type SocketRecording, type VerbRecording } from './recording.ts';
import { Replay, type Step } from './replay.ts';
import { shapeOf, valueAt } from './shapes.ts';
import { VERB_CALLS, verbFiles } from './verb-calls.ts';

/** Raise it to freeze another release. */
const RELEASE = 1;
const FOLDER = join('main', 'released', 'fixtures', `release-${RELEASE}`);

async function recordSocket(program: string, profile: string, script: Step[]) {
  const served = await serve(program, profile);
  const replay = new Replay(served.link);
  const recording: SocketRecording = { steps: [], shapes: {} };
  const parts: Part[] = [];
  try {
    for (const step of script) {
      const reply = await replay.send(step);
      const refusal = reply.ok ? null : reply.refusal.key;
      if (refusal) console.log(`  ${step.route} ${JSON.stringify(step.payload).slice(0, 90)}: ${refusal}`);
      const values = step.same?.map((path) => valueAt(reply, `value.${path}`));
      if (values?.includes(undefined)) throw new Error(`${step.route} has nothing at one of ${step.same}.`);
      recording.steps.push({ ...step, refusal, values });
      parts.push(...partsOf(step.route, reply));
    }
  } finally {
    replay.close();
    await served.stop();
  }
  for (const [name, samples] of Map.groupBy([...parts, ...noticePartsOf(replay)], ([name]) => name)) {
    recording.shapes[name] = shapeOf(samples.map(([, value]) => value));
  }
  return { recording, kept: replay.kept };
}

async function recordVerbs(program: string, folder: string): Promise<VerbRecording> {
  const recording: VerbRecording = { files: verbFiles(), calls: [] };
  for (const [name, text] of Object.entries(recording.files)) writeFileSync(join(folder, name), text);
  for (const [line, ...paths] of VERB_CALLS) {
    const args = line.split(' ');
    const { exitCode, json } = await runVerb(program, folder, args);
    if (exitCode !== 0) console.log(`  ${line} exits with ${exitCode}`);
    const same = ['formatVersion', 'ok', ...paths];
    const values = same.map((path) => valueAt(json, path));
    recording.calls.push({ args, exitCode, shape: shapeOf([json]), same, values });
  }
  return recording;
}

function setups(): object {
  const scenario = scenarioSchema.parse(JSON.parse(readFileSync('maps/tutorial.scenario.json', 'utf8')));
  const party = corePack.readyParty.slice(0, 2).map((hero) => ({ hero, items: ['sword'] }));
  const bots = { overlord: 'normal', heroes: party.map(({ hero }) => hero), peeking: false };
  const dungeon = { scenario, pack: corePack, level: 1, party, options: DEFAULT_OPTIONS, bots };
  return { dungeon, relic: botSetup(3, 1) };
}

/** Records what the built command line at `program` offers and stores, unless this release is frozen already. */
export async function makeReleaseFixtures(program: string): Promise<void> {
  if (existsSync(FOLDER)) return console.log(`kept  ${FOLDER}`);
  const folder = mkdtempSync(join(tmpdir(), 'oubliette-release-'));
  const first = await recordSocket(program, folder, firstEvening());
  const database = readFileSync(join(folder, 'oubliette.sqlite'));
  const next = await recordSocket(program, folder, nextEvening(first.kept));
  const files = {
    'first-evening.json': JSON.stringify(first.recording),
    'profile.sqlite': database,
    'next-evening.json': JSON.stringify(next.recording),
    'verbs.json': JSON.stringify(await recordVerbs(program, folder)),
    'setups.json': JSON.stringify(setups()),
  };
  for (const [name, content] of Object.entries(files)) {
    await addFixture(join(FOLDER, `${name}.gz`), () => gzipSync(content));
  }
  rmSync(folder, { recursive: true });
}
