import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { dungeonGame } from '../dungeon/game.ts';
import { corePack } from '../dungeon/model/content/core-pack.ts';
import { menagerie } from '../dungeon/testing/menagerie.ts';
import { randomCommand } from '../dungeon/testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from '../dungeon/testing/shipped.ts';
import { botSetup } from '../relic/bots/setup.ts';
import { relicGame } from '../relic/game.ts';
import { playedSteps } from '../relic/testing/play.ts';

export const SEEDED_GAMES = 'shared/testing/seeded-games.json.gz';
export const GAMES = { dungeon: dungeonGame, relic: relicGame };

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** Words are left out, so that a text can be reworded. */
const withoutWords = (_name, value) => (typeof value?.en === 'string' ? null : value);

/** Lines that Relic's log has gained since the recording. They tell of changes that were already made in silence. */
const ADDED_LINES = /^relic\.log\.(forfeits|forfeitsCard|losesMight|recovers|usedUp|startsWith)$/;

/** What a step logged, and where it left the dice and the figures. */
export function hashOf({ state, events }): string {
  const figures = [...(state.heroes ?? []), ...(state.monsters ?? [])];
  const facts = [
    events
      .filter(({ key }) => !ADDED_LINES.test(key))
      .map(({ key, params }) => [key, Object.entries(params ?? {}).sort()]),
    state.random,
    state.threat,
    figures.map(({ id, place, life, fatigue, tokens }) => [id, place, life, fatigue, tokens]),
  ];
  return createHash('sha256').update(JSON.stringify(facts, withoutWords)).digest('hex').slice(0, 6);
}

function dungeonRecording(name, first, seed, length) {
  const random = randomSource(seed);
  const steps = [];
  let state = first;
  while (steps.length < length && !state.result) {
    const botSeat = dungeonGame.botSeat(state);
    const seat = botSeat ?? 'table';
    const view = dungeonGame.view(state, seat);
    const command = botSeat ? dungeonGame.botCommand(view, steps.length) : randomCommand(view, random);
    const outcome = dungeonGame.apply(state, seat, command);
    if (!outcome.ok) break;
    steps.push([seat, command, hashOf(outcome)]);
    state = outcome.state;
  }
  return { name, game: 'dungeon', first: { ...first, setup: { ...first.setup, pack: null } }, steps };
}

function botGame(scenario, seed) {
  const state = seededGame(scenario, seed);
  const bots = { overlord: 'normal', heroes: state.heroes.map(({ id }) => id), peeking: false };
  return dungeonRecording(scenario.id, { ...state, bots }, seed, 400);
}

function relicRecording(seed) {
  const played = [...playedSteps(botSetup(4, seed % 2), seed, 5)].slice(0, 700);
  const steps = played.map((step) => [step.seat, step.command, hashOf(step)]);
  return { name: `relic ${seed}`, game: 'relic', first: played[0].before, steps };
}

export function recordSeededGames(): Uint8Array {
  const games = [
    ...upTo(60).map((seed) => dungeonRecording(`fight ${seed}`, menagerie(seed), seed, 150)),
    ...shippedScenarios.map((scenario, seed) => botGame(scenario, seed)),
    ...upTo(4).map(relicRecording),
  ];
  return gzipSync(JSON.stringify({ pack: corePack, games }));
}
