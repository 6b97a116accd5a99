import { describe, expect, it } from 'vitest';
import { dungeonGame } from '../../game.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { canWear } from '../../model/powers/gear.ts';
import { STRENGTHS } from '../../model/vocabulary.ts';
import { printedTraits } from '../../rules/party.ts';
import { brokenInvariants } from '../../testing/invariants.ts';
import { menagerie } from '../../testing/menagerie.ts';
import { beastman, heroWith, packWith } from '../../testing/powers.ts';
import { pick } from '../../testing/random-play.ts';
import { randomSource } from '../../testing/shipped.ts';
import { hall } from '../../testing/table.ts';
import { BotTable, goal } from '../testing/bot-table.ts';

const beastmen = (...points: number[][]) => points.map((at) => ({ kind: 'beastman', at }));
const tableWith = (hero: string, items: string[], more: object) =>
  new BotTable({
    party: { [hero]: { at: [0, 0], items }, kirga: { at: [0, 7] } },
    monsters: beastmen([1, 0]),
    ...more,
  });
const usesOf = (table: BotTable): number => table.logged('log.usesPower').length;

describe('a bot', () => {
  it.each([
    ['oneFist', ['sword'], { monsters: [{ kind: 'ogre', at: [1, 0] }] }],
    ['eliam', ['sword'], { monsters: beastmen([1, 0], [1, 1], [0, 1]) }],
    ['aurim', ['staff', 'vitalityPotion'], {}],
    ['gherinn', ['staff'], { monsters: [{ kind: 'ogre', at: [3, 0] }] }],
    ['challara', [], { monsters: beastmen([9, 0], [10, 0]) }],
    [
      'thorn',
      [],
      {
        monsters: [],
        floor: hall(40, 8),
        regions: [{ id: 'end', at: [39, 0], to: [39, 7] }],
        objectives: [goal('gather', { region: 'end' })],
      },
    ],
  ])('uses the power of %s', (hero, items, more) => {
    const table = tableWith(hero, items, more);
    table.hero('kirga').life = 0;
    expect(usesOf(table.heroesTurn())).toBeGreaterThan(0);
  });

  it('has Steelhorns charge a monster that an Advance would not reach', () => {
    const table = tableWith('steelhorns', ['axe'], { monsters: [{ kind: 'ogre', at: [8, 0] }] });
    table.hero('kirga').life = 0;
    table.heroesTurn();
    expect(table.logged('log.declares')[0].action).toBe('run');
    expect([usesOf(table), table.logged('log.attacks').length]).toEqual([1, 1]);
  });

  it('hands Pico on only when its bearer already rolls five power dice', () => {
    const handsOver = (dice: number) => {
      const party = { ronan: { at: [0, 0], items: ['bow'] }, kirga: { at: [0, 1], items: ['bow'] } };
      const table = new BotTable({ party, monsters: [{ kind: 'ogre', at: [4, 0] }] });
      table.hero('ronan').traits = { ...table.hero('ronan').traits, ranged: new Array(dice).fill('black') };
      return table.heroesTurn().logged('log.handsOver').length;
    };
    expect([handsOver(4), handsOver(5)]).toEqual([0, 1]);
  });

  it('V7.5 has Astarra push a monster into lava, and save her fatigue where there is none', () => {
    const pushes = (terrain: string[]) => {
      const table = tableWith('astarra', ['staff'], { monsters: beastmen([4, 0]), terrain });
      table.hero('kirga').life = 0;
      table.until(() => table.ofType('attack').length > 0 || table.logged('log.telekinesis').length > 0);
      return [table.logged('log.telekinesis').length, table.pointOf('m#1')];
    };
    expect(pushes(['', '    ^'])).toEqual([1, [4, 1]]);
    expect(pushes([])).toEqual([0, [4, 0]]);
  });

  it('has Silhouette swap a Guard that is about to lapse for a Rest', () => {
    const table = tableWith('silhouette', ['bow'], { monsters: [] });
    Object.assign(table.hero('silhouette'), { fatigue: 2, order: { kind: 'guard', ally: null } });
    expect(table.next).toEqual({ type: 'swapOrder', figureId: 'silhouette', order: 'rest' });
    expect(table.heroesTurn().hero('silhouette').fatigue).toBeGreaterThan(2);
  });

  it('uses a power that a pack defines only where it is worth its cost', () => {
    const pack = heroWith({
      clauses: [{ when: 'used', cost: { fatigue: 2 }, does: [{ kind: 'heal', amount: 3 }] }],
    });
    const lifeAfter = (life: number) => {
      const table = tableWith('own', ['sword'], { pack });
      table.hero('own').life = life;
      return [usesOf(table.heroesTurn()), table.hero('own').life];
    };
    expect([lifeAfter(16), lifeAfter(9)]).toEqual([
      [0, 16],
      [1, 12],
    ]);
  });

  it('uses a monster’s power on the hero whom it hurts most', () => {
    const whom = { kind: 'group', side: 'enemies', pick: true };
    const clauses = [{ when: 'used', limit: 'turn', whom, does: [{ kind: 'wound', amount: 5 }] }];
    const table = tableWith('mordrog', [], {
      monsters: beastmen([11, 0]),
      pack: packWith({ monsters: beastman({ clauses }) }),
    });
    table.hero('mordrog').life = 2;
    expect(table.overlordTurn().hero('kirga').life).toBe(11);
  });
});

const PARTY_SIZE = 4;
const PARTIES = Math.ceil(corePack.heroes.length / PARTY_SIZE);
const ROUNDS = process.env.OUBLIETTE_SOAK_GAMES ? 6 : 2;
const GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 1) * PARTIES;

/** Each run of `PARTIES` seeds holds every hero once, with whatever gear the dice give. */
function gameOf(seed: number) {
  const random = randomSource(seed);
  const { setup, options } = menagerie(seed);
  const party = Array.from({ length: PARTY_SIZE }, (_, seat) => {
    const card = corePack.heroes[(seed + seat * PARTIES) % corePack.heroes.length];
    const drawn = [
      (item) => item.weapon,
      ...['oneHand', 'armour', 'other', 'potion'].map((slot) => (item) => item.slot === slot),
    ].map((wanted) => pick(corePack.items.filter(wanted), random));
    const worn = [];
    for (const item of drawn) if (canWear(card, [...worn, item])) worn.push(item);
    const items = drawn.map((item, place) => ({
      id: item.id,
      equipped: worn.includes(item) && drawn.indexOf(item) === place,
    }));
    return { hero: card.id, level: 6, coins: 0, traits: printedTraits(card), items };
  });
  const bots = {
    overlord: STRENGTHS[seed % STRENGTHS.length],
    heroes: party.map(({ hero }) => hero),
    peeking: false,
  };
  return dungeonGame.start({ ...setup, options, party, bots }, seed).state;
}

it.each([...Array(GAMES).keys()])(
  'bots play every hero with random gear and no refused command, seed %i',
  (seed) => {
    let state = gameOf(seed);
    for (let step = 0; !state.result && state.round <= ROUNDS; step++) {
      const seat = dungeonGame.botSeat(state);
      const command = dungeonGame.botCommand(dungeonGame.glance(state, seat), step);
      const outcome = dungeonGame.apply(state, seat, command);
      const what = `${state.turn?.figureId}: ${JSON.stringify(command)}`;
      expect(outcome.refusal, what).toBeUndefined();
      expect(step, `The bots go round in circles, ${what}`).toBeLessThan(400 * ROUNDS);
      state = outcome.state;
      expect(brokenInvariants(state), what).toEqual([]);
      expect(state.powersUsed ?? 0, `A power is used over and over, ${what}`).toBeLessThan(20);
    }
  },
);
