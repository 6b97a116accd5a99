import { expect, it } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { ABILITY_IDS } from '../../model/content/vocabulary.ts';
import { randomCommand } from '../../testing/random-play.ts';
import { randomSource } from '../../testing/shipped.ts';
import { hall, TestTable } from '../../testing/table.ts';
import { readPack } from './read.ts';

const GAMES = 10;
const COMMANDS = 80;

/** Between them, the games put every ability in every place that a pack can. */
function packFor(game: number) {
  const share = (offset: number) =>
    Object.fromEntries(
      ABILITY_IDS.filter((_, index) => (index + game + offset) % GAMES === 0).map((id) => [id, 2]),
    );
  const weapon = (offset: number) => ({
    weapon: { abilities: share(offset), surges: [{ cost: 1, gives: share(offset + 1) }] },
  });
  const file = {
    formatVersion: 2,
    id: 'odd',
    name: { en: 'Odd' },
    heroes: { mordrog: { life: 60, abilities: share(0) }, silhouette: { life: 60 } },
    monsters: {
      beastman: { normal: { life: 30, abilities: share(1) } },
      hellHound: { normal: { life: 30, abilities: share(2) } },
    },
    items: { axe: weapon(3), crossbow: weapon(5), leather: { abilities: share(7) } },
  };
  return readPack(new TextEncoder().encode(JSON.stringify(file)), corePack).pack;
}

it.each([...new Array(GAMES).keys()])('abilities in odd places never break or stall a game (%i)', (game) => {
  const random = randomSource(game);
  const table = new TestTable({
    pack: packFor(game),
    floor: hall(5, 4),
    party: {
      mordrog: { at: [1, 1], items: ['axe'] },
      silhouette: { at: [1, 2], items: ['crossbow', 'leather'] },
    },
    monsters: [
      { kind: 'beastman', at: [2, 1] },
      { kind: 'hellHound', at: [3, 1] },
    ],
  });
  for (let played = 0; played < COMMANDS && !table.state.result; played++) {
    table.do(randomCommand(table.view(), random));
  }
  expect(table.logged('log.wounded').length).toBeGreaterThan(0);
});
