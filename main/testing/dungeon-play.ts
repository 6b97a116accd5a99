import { randomBelow, seededRandom } from '../../shared/core/random.ts';
import type { Command } from '../../shared/dungeon/model/commands.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { randomCommand } from '../../shared/dungeon/testing/random-play.ts';
import type { DungeonView } from '../../shared/dungeon/view/schema.ts';
import type { TestHost } from './test-host.ts';

const RESOLUTION = 2 ** 30;

export const viewOn = (host: TestHost): DungeonView => host.table.view as DungeonView;
export const stateOn = (host: TestHost): DungeonState => JSON.parse(host.savedState);

/** Legal commands, each chosen from the view then on show, until the game ends or the limit is reached. */
export function* randomCommands(host: TestHost, seed: number, limit: number): Generator<Command> {
  const player = { random: seededRandom(seed) };
  const random = (): number => randomBelow(player, RESOLUTION) / RESOLUTION;
  for (let count = 0; count < limit && viewOn(host).result === null; count++) {
    yield randomCommand(viewOn(host), random);
  }
}

/** Plays the first legal offer that fits. */
export async function playOffer(
  host: TestHost,
  fits: (command: Command, label: string) => boolean,
): Promise<void> {
  const offer = viewOn(host).offers.find(
    ({ command, label, refusal }) => !refusal && fits(command, label.key),
  );
  if (!offer) throw new Error('No legal offer fits.');
  await host.play(offer.needs ? { ...offer.command, declare: offer.needs[0] } : offer.command);
}
