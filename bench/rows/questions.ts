import { botSetup } from '../../main/simulate/dungeon.ts';
import { ROUND_LIMIT, seedFor } from '../../main/simulate/play-out.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { Command } from '../../shared/dungeon/model/commands.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { NO_BOTS, type Options } from '../../shared/dungeon/model/setup.ts';
import { heroSeatName, sideToPlay } from '../../shared/dungeon/rules/seats.ts';
import { FeatStops, isFeatAgainstAttack } from '../../shared/dungeon/testing/feat-stops.ts';

import { shippedScenarios } from '../../shared/dungeon/testing/shipped.ts';
import { accepted } from '../games.ts';
import { atMost, check, type Measurement, type Row } from '../row.ts';

const PARTY_SIZES = [2, 3, 4];

/**
 * The bots' tactics in people's seats, so that they are asked what people would be. They never play a card against
 * an attack, as a hero who holds on to such cards is the one who is asked most.
 */
function playAsPeople(scenario: Scenario, heroes: number, options: Partial<Options>, stops: FeatStops): void {
  const trial = {
    scenario,
    pack: corePack,
    level: scenario.levels.min,
    heroes,
    overlord: 'normal',
    options,
  } as const;
  const seed = seedFor(shippedScenarios.indexOf(scenario), heroes);
  let { state } = accepted(dungeonGame.start({ ...botSetup(trial, seed), bots: NO_BOTS }, seed));
  const party = heroSeatName(state.heroes.map(({ id }) => id));
  for (let step = 0; !state.result && state.round <= ROUND_LIMIT; step++) {
    const seat = sideToPlay(state) === 'overlord' ? 'overlord' : party;
    const command: Command = isFeatAgainstAttack(state)
      ? { type: 'choose', choice: 0 }
      : dungeonGame.botCommand((dungeonGame.glance ?? dungeonGame.view)(state, seat), seedFor(seed, step));
    const outcome = accepted(dungeonGame.apply(state, seat, command));
    state = outcome.state;
    stops.note(outcome);
  }
}

function count(options: Partial<Options>): FeatStops {
  const stops = new FeatStops();
  for (const scenario of shippedScenarios.filter(({ feats }) => feats))
    for (const heroes of PARTY_SIZES) playAsPeople(scenario, heroes, options, stops);
  return stops;
}

const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

async function measure(secretFeats: boolean): Promise<Measurement> {
  const ours = count({ secretFeats });
  check(
    ours.fellUnasked === 0,
    `${ours.fellUnasked} heroes fell to an attack for which no feat was offered.`,
  );
  return {
    ours: percent(ours.stopped, ours.attacks),
    peer: percent(ours.opposable, ours.attacks),
    notes: {
      'monster attacks': ours.attacks,
      'of which a feat could be played against': ours.opposable,
      'of which stopped': ours.stopped,
      'heroes felled by those': ours.fell,
      'of which unasked': ours.fellUnasked,
    },
  };
}

export const rows: Row[] = [false, true].map((secretFeats) => ({
  name: `pace: monster attacks that stop for a feat in bot games, hands ${secretFeats ? 'secret' : 'open'}, against asking always`,
  unit: '%',
  target: atMost(25),
  measure: () => measure(secretFeats),
}));
