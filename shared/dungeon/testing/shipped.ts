import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomBelow, seededRandom } from '../../core/random.ts';
import { dungeonGame } from '../game.ts';
import { corePack } from '../model/content/core-pack.ts';
import { type Scenario, scenarioSchema } from '../model/scenario/schema.ts';
import { DEFAULT_OPTIONS, type Options } from '../model/setup.ts';
import type { DungeonState } from '../model/state.ts';

const MAPS = 'maps';

export const shippedScenarios: Scenario[] = readdirSync(MAPS)
  .filter((name) => name.endsWith('.scenario.json'))
  .map((name) => scenarioSchema.parse(JSON.parse(readFileSync(join(MAPS, name), 'utf8'))));

const VARIED = ['drowned-bell', 'feather-tithe', 'great-rising', 'campaign-5', 'epic-2'];

/** For tests that play long random games: a few maps of different kinds, or in a soak all of them. */
export const scenariosToPlay: Scenario[] = process.env.OUBLIETTE_SOAK_GAMES
  ? shippedScenarios
  : shippedScenarios.filter(({ id }) => VARIED.includes(id));

export function randomSource(seed: number): () => number {
  const holder = { random: seededRandom(seed) };
  return () => randomBelow(holder, 1_000_000) / 1_000_000;
}

/** A game whose party, level and settings are all drawn from the seed. */
export function seededGame(scenario: Scenario, seed: number): DungeonState {
  const random = randomSource(seed + 1);
  const heroes = corePack.heroes.map((card) => ({ card, order: random() })).sort((a, b) => a.order - b.order);
  const party = heroes.slice(0, 2 + (seed % 3)).map(({ card }) => ({ hero: card.id, items: card.kit }));
  const settings = Object.entries(DEFAULT_OPTIONS).map(([name, usual]) => [
    name,
    random() < 0.25 ? !usual : usual,
  ]);
  const level = random() < 0.7 ? 1 : 1 + Math.floor(random() * 6);
  const options = Object.fromEntries(settings) as Options;
  const outcome = dungeonGame.start({ scenario, pack: corePack, level, party, options }, seed);
  if (!outcome.ok) throw new Error(`The game was refused: ${outcome.refusal.key}`);
  return outcome.state;
}
