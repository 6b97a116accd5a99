import { expect, test } from 'vitest';
import { edgesOf } from '../../../grid/edge.ts';
import { placeAt } from '../../../grid/footprint.ts';
import { layoutIn } from '../../board/ground.ts';
import { dungeonGame } from '../../game.ts';
import { brokenInvariants, expectWorded } from '../../testing/invariants.ts';
import { pick, randomCommand } from '../../testing/random-play.ts';
import { randomSource, scenariosToPlay, seededGame } from '../../testing/shipped.ts';
import { TestTable } from '../../testing/table.ts';

const ROOMS = {
  floor: ['aaabbb', 'aaabbb'],
  doors: [{ from: [3, 0], to: [3, 2] }],
  monsters: [{ kind: 'beastman', at: [5, 0] }],
};

test('a tile hidden again takes its monsters with it, and gives them back as they were', () => {
  const table = new TestTable(ROOMS);
  const setTile = (revealed) => ({ type: 'referee.setTile', at: table.cell(4, 0), revealed }) as const;
  const setDoor = (to) => ({ type: 'referee.setDoor', door: table.doorId(), to }) as const;
  table.do(setDoor('open')).do({ type: 'referee.setStat', figureId: 'm#1', stat: 'life', value: 3 });
  expect(table.refusal(setTile(false))).toBe('refuse.tileInSight');
  table.do(setDoor('closed')).do(setTile(false));
  expect([table.explored, table.view().figures.length]).toEqual(['a', 2]);
  expect(table.do(setDoor('open')).state.monsters).toMatchObject([{ life: 3 }]);
});

test('a trap that the referee hides is in the overlord’s log alone', () => {
  const table = new TestTable();
  const before = table.events.length;
  table.do({ type: 'referee.setTrap', at: table.cell(3, 3), kind: 'caveIn', detected: false }, 'overlord');
  const keysFor = (seat) => dungeonGame.eventsFor(table.events.slice(before), seat).map(({ key }) => key);
  expect([keysFor('table'), keysFor('overlord')]).toEqual([['log.referee.hidden'], ['log.referee.trap']]);
});

test('cancelling a cave-in’s question still takes the hero off the rubble', () => {
  const table = new TestTable({ traps: [{ kind: 'caveIn', at: [1, 0] }] })
    .play('mordrog', 'run')
    .walk([1, 0]);
  table.do({ type: 'referee.cancelPending' });
  expect([table.state.question, table.hero('mordrog').life]).toEqual([null, 16]);
  expect(table.pointOf('mordrog')).not.toEqual([1, 0]);
});

test.each(['referee.cancelPending', 'referee.endTurn'])(
  '%s leaves no hero with four items in the pack',
  (type) => {
    const table = new TestTable().play('mordrog', 'run');
    const packed = () => table.hero('mordrog').items.filter(({ equipped }) => !equipped).length;
    for (const item of ['axe', 'bow', 'staff', 'sword', 'dagger'])
      table.do({ type: 'referee.giveItem', figureId: 'mordrog', item });
    expect(packed()).toBe(4);
    expect(table.do({ type }).topic).toBe('packFull');
    table.choose();
    expect([table.state.question, packed()]).toEqual([null, 3]);
  },
);

function randomRuling(state, view, random) {
  const at = pick(
    layoutIn(state).tiles.flatMap(({ cells }) => cells),
    random,
  );
  const near = pick(
    view.map.tiles.flatMap(({ cells }) => cells),
    random,
  );
  const figureId = pick(view.figures, random).id;
  const value = Math.floor(random() * 4);
  const door = pick([...layoutIn(state).doors.flatMap(({ edges }) => edges), ...edgesOf(at)], random);
  const { heroes, monsters, items } = view.catalogue;
  return pick(
    [
      { type: 'referee.moveFigure', figureId, to: placeAt(near) },
      { type: 'referee.addMonster', kind: pick(monsters, random).id, master: value > 1, at: near },
      { type: 'referee.addHero', hero: pick(heroes, random).id, at: near },
      { type: 'referee.removeFigure', figureId },
      { type: 'referee.setStat', figureId, stat: pick(['life', 'fatigue', 'coins'], random), value },
      { type: 'referee.setToken', figureId, token: pick(['burn', 'stun', 'web', 'poison'], random), value },
      { type: 'referee.setThreat', value: value * 5 },
      { type: 'referee.giveItem', figureId, item: pick(items, random).id },
      { type: 'referee.setDoor', door, to: pick(['open', 'closed', 'locked', 'unlocked', 'hidden'], random) },
      {
        type: 'referee.setTrap',
        at: near,
        kind: pick(['spikedPit', 'caveIn', null], random),
        detected: value > 1,
      },
      { type: 'referee.setTile', at, revealed: value > 1 },
      { type: 'referee.cancelPending' },
      { type: 'referee.endTurn' },
    ],
    random,
  );
}

const GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 1);
const games = scenariosToPlay.flatMap((scenario) =>
  Array.from({ length: GAMES }, (_, seed) => ({ scenario, seed })),
);

test.each(games)(
  'rulings at random moments never break a game of $scenario.id, seed $seed',
  { timeout: 120_000 },
  ({ scenario, seed }) => {
    const random = randomSource(seed);
    let state = seededGame(scenario, seed);
    for (let step = 0; step < 200 && !state.result; step++) {
      const view = dungeonGame.view(state, 'table');
      const isRuling = random() < (state.question ? 0.5 : 0.25);
      const command = isRuling ? randomRuling(state, view, random) : randomCommand(view, random);
      const outcome = dungeonGame.apply(state, isRuling ? 'overlord' : 'table', command);
      expectWorded(outcome.ok ? outcome.events : [outcome.refusal]);
      expect(outcome.ok || isRuling).toBe(true);
      if (outcome.ok) state = outcome.state;
      expect(brokenInvariants(state), command.type).toEqual([]);
    }
  },
);

test('life that the referee adds past the maximum and takes back leaves the maximum as it was', () => {
  const table = new TestTable();
  const lifeAfter = (value) => {
    table.do({ type: 'referee.setStat', figureId: 'mordrog', stat: 'life', value });
    return `${table.hero('mordrog').life}/${table.hero('mordrog').maxLife}`;
  };
  expect([17, 18, 17, 16, 15, 20, 3].map(lifeAfter)).toEqual([
    '17/17',
    '18/18',
    '17/17',
    '16/16',
    '15/16',
    '20/20',
    '3/16',
  ]);
});
