import { once } from '../../shared/core/memo.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { SHIPPED } from '../games.ts';
import { type Hosted, hostSteps, mean, stepTimes } from '../hosted-steps.ts';
import { movesAsPeople, openingForPeople } from '../people.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';
import { tiled } from '../tiled-map.ts';

const ROUNDS = 3;

/** The copies are all explored, and their monsters are gone. The heroes explore the first map as they always do. */
export function exploredCopies(small: DungeonState, across: number, down: number): DungeonState {
  const large = openingForPeople(tiled(SHIPPED, across, down));
  return { ...large, tiles: large.tiles.map((_, index) => small.tiles[index] ?? 'explored') };
}

/** Both rows come from one race. */
const race = once(() => {
  const small = openingForPeople(SHIPPED);
  const moves = [...movesAsPeople(small)];
  const lanes = [small, exploredCopies(small, 5, 2), exploredCopies(small, 10, 10)].map((first) => ({
    first,
    rounds: [] as Hosted[],
  }));
  const ending = JSON.stringify(moves.at(-1)?.outcome.state.heroes);
  // This warms the compiler up.
  hostSteps(small, moves);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { first, rounds } of lanes) {
      const hosted = hostSteps(first, moves);
      check(JSON.stringify(hosted.last.heroes) === ending, 'The maps gave different games.');
      rounds.push(hosted);
    }
  }
  return lanes.map(({ first, rounds }) => {
    const { floor } = first.setup.scenario;
    return {
      times: stepTimes(rounds),
      kilobytes: (rounds[0]?.characters ?? 0) / moves.length / 1000,
      map: `${Math.max(...floor.map((row) => row.length))}×${floor.length}`,
    };
  });
});

async function measure(lane: number): Promise<Measurement> {
  const [peer, ours] = [race()[0], race()[lane]];
  check(peer && ours, 'Nothing was measured.');
  const notes = {
    ratio: mean(ours.times) / mean(peer.times),
    map: ours.map,
    steps: ours.times.length,
    slowest: Math.max(...ours.times),
    "the peer's slowest": Math.max(...peer.times),
    'kB a step': ours.kilobytes,
    "the peer's kB": peer.kilobytes,
  };
  return { ours: mean(ours.times), peer: mean(peer.times), notes };
}

export const rows: Row[] = [
  {
    name: 'scale: a step and its view with ten times the area explored, against the shipped map',
    unit: 'ms',
    target: atMostTimesPeer(1.5),
    measure: () => measure(1),
  },
  {
    name: 'scale: the same with a hundred times the area',
    unit: 'ms',
    target: atMostTimesPeer(3),
    measure: () => measure(2),
  },
];
