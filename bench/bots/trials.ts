import type { Trial } from '../../main/simulate/batch.ts';
import { seedFor } from '../../main/simulate/play-out.ts';
import { generateScenario } from '../../shared/dungeon/authoring/generator/generate.ts';
import { drawsFrom } from '../../shared/dungeon/bots/choosing.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { type Options, optionsSchema } from '../../shared/dungeon/model/setup.ts';
import type { Strength } from '../../shared/dungeon/model/vocabulary.ts';
import { shippedScenarios } from '../../shared/dungeon/testing/shipped.ts';

export type DungeonTrial = Extract<Trial, { game: 'dungeon' }>;

export const PARTY_SIZES = [2, 3, 4];
export const COMPARED: readonly Strength[] = ['easy', 'normal', 'classic', 'hard'];
const LARGEST_SIZE = 120;

export const campaignScenarios = shippedScenarios.filter(({ id }) => id.startsWith('campaign-'));

/** Each scenario and size of party has seeds of its own, which are the same against every overlord. */
export function cellTrial(scenario: Scenario, heroes: number, overlord: Strength): DungeonTrial {
  const seedOffset = 10 * shippedScenarios.indexOf(scenario) + heroes;
  return {
    game: 'dungeon',
    scenario,
    pack: corePack,
    level: scenario.levels.min,
    heroes,
    overlord,
    seedOffset,
  };
}

/** The scenarios and the heroes take turns, and all else is drawn. */
export function soakTrial(seed: number, index: number): DungeonTrial {
  const draw = drawsFrom(seedFor(seed, index));
  const scenario = shippedScenarios[index % shippedScenarios.length] as Scenario;
  const { min, max } = scenario.levels;
  const others = corePack.heroes.map(({ id }) => id);
  const heroes = others.splice(index % others.length, 1);
  for (let more = 1 + draw(3); more > 0; more--) heroes.push(...others.splice(draw(others.length), 1));
  const options = Object.fromEntries(Object.keys(optionsSchema.shape).map((name) => [name, draw(2) === 0]));
  return {
    game: 'dungeon',
    scenario,
    pack: corePack,
    level: min + draw(max - min + 1),
    heroes,
    overlord: COMPARED[draw(COMPARED.length)] ?? 'normal',
    options: options as Options,
    seedOffset: index,
  };
}

/** The largest maps that the generator makes, indoors and outdoors in turn. */
export function greatMapTrial(seed: number, index: number): DungeonTrial {
  const wishes = { seed: seed + index, size: LARGEST_SIZE, level: 1, outdoor: index % 2 === 1 };
  const scenario = generateScenario(wishes, corePack);
  const overlord = COMPARED[Math.floor(index / 2) % COMPARED.length] ?? 'normal';
  return { game: 'dungeon', scenario, pack: corePack, level: 1, heroes: 4, overlord, seedOffset: index };
}
