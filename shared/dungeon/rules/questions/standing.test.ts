import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatText } from '../../../core/format.ts';
import { dungeonMessages } from '../../model/messages/index.ts';
import { duel, TestTable } from '../../testing/table.ts';
import { EXPLANATIONS } from '../../view/advice/topics.ts';

const FEWER = { fewerQuestions: true };

/** A beastman, who rolls red and yellow with +1 damage, stands beside Mordrog, who has no armour. */
function threatened({ feats = ['brace'], life = undefined, options = {}, kind = 'beastman' } = {}) {
  const table = new TestTable({
    party: { mordrog: { at: [0, 0], feats, items: ['sword'] }, silhouette: { at: [0, 7] } },
    monsters: [{ kind, at: [1, 0] }],
    options: { ...FEWER, ...options },
  });
  if (life) table.hero('mordrog').life = life;
  return table;
}

const attacked = (table) => table.toOverlord().play('m#1').attack('mordrog');
const said = (messages) =>
  messages.map(({ key, params }) => formatText(dungeonMessages[key], 'en', params)).join(' ');
const changesIn = (table, seat = 'table') =>
  table.view(seat).advice.answers.map(({ changes }) => said(changes));
const stand = (table, ask, more = {}, seat = 'table') =>
  table.do(
    { type: 'setStanding', answer: { figureId: 'mordrog', topic: 'feat', ask, ...more }, given: true },
    seat,
  );

/** Plays every fall of the open roll by the rules themselves, and gives the life that is left after each. */
function livesAfterEveryRoll(table, id) {
  if (table.topic !== 'faces') return [table.hero(id).life];
  const { state } = table;
  const rolls = table.dice.reduce(
    (all) => all.flatMap((faces) => [0, 1, 2, 3, 4, 5].map((face) => [...faces, face])),
    [[]],
  );
  return rolls.map((faces) => {
    table.state = state;
    return table.do({ type: 'faces', faces }).hero(id).life;
  });
}

test('every topic that the rules ask about has its stakes', () => {
  const rules = join(import.meta.dirname, '..');
  const topics = readdirSync(rules, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .flatMap((name) => [...readFileSync(join(rules, name), 'utf8').matchAll(/topic: '(\w+)'/g)])
    .map(([, topic]) => topic);
  expect(topics.length).toBeGreaterThan(20);
  expect(topics.filter((topic) => !EXPLANATIONS[topic])).toEqual([]);
});

describe('what an answer changes', () => {
  test.each([0, 1])(
    'V6.1: the forecast of answer %i is the mean of all 36 rolls, as the rules play them',
    (choice) => {
      const table = attacked(threatened({ life: 2 }));
      const { params } = table.view().advice.answers[choice].changes[0];
      const lives = livesAfterEveryRoll(table.do({ type: 'choose', choice }), 'mordrog');
      expect(lives).toHaveLength(36);
      expect(params.wounds).toBeCloseTo(2 - lives.reduce((sum, life) => sum + life) / 36, 1);
      expect(params.chance).toBeCloseTo(lives.filter((life) => life === 0).length / 36, 2);
    },
  );

  test('a parry fails on a surge, which is two faces of the black die', () => {
    const table = attacked(threatened({ feats: ['parry'], life: 1 })).roll('0/4 2/1');
    expect(changesIn(table)).toEqual(['Mordrog falls', 'Expect 0.3 wounds; 33% to fall']);
    expect(table.view().advice.grave).toBe(true);
  });

  test('one more die slays on all but its blank, as the axe turns a surge into damage', () => {
    const table = duel('mordrog', ['axe'], {}, { options: FEWER });
    table.monster().life = 5;
    table.play('mordrog', 'battle').attack('m#1').roll('1/3 0/3 blank blank blank');
    // 6 rolled, less 2 armour.
    expect(changesIn(table)).toEqual(['Leaves 1 life', 'Expect 4.8 wounds; 83% to slay']);
  });

  test('a card that changes nothing is marked, and a roll with nothing to decide is not asked about', () => {
    const rolled = (fatigue) => {
      const party = { silhouette: { at: [0, 0], items: ['bow'], feats: ['highArc'] }, kirga: { at: [0, 7] } };
      const table = new TestTable({ party, monsters: [{ kind: 'beastman', at: [1, 0] }], options: FEWER });
      table.hero('silhouette').fatigue = fatigue;
      return table.play('silhouette', 'battle').attack('m#1').roll('2/2 3/0 blank blank blank');
    };
    expect(
      rolled(2)
        .view()
        .advice.answers.map(({ idle }) => idle),
    ).toEqual([false, false, true]);
    expect(rolled(0).topic).toBeUndefined();
  });

  test('looking ahead draws no die', () => {
    const table = attacked(threatened({ life: 2, options: { physicalDice: false } }));
    const before = JSON.stringify(table.state);
    expect(table.view().advice.answers).toHaveLength(2);
    expect(JSON.stringify(table.state)).toBe(before);
  });
});

describe('who is asked', () => {
  test('by default a light blow passes, and one that could fell stops', () => {
    const light = attacked(threatened({ kind: 'skeleton' }));
    expect(light.topic).toBe('faces');
    expect(light.logged('log.notAsked')).toHaveLength(1);
    expect(attacked(threatened({ kind: 'skeleton', life: 1 })).topic).toBe('feat');
  });

  test('no attack passes that has a roll to fell the hero', () => {
    for (const life of [1, 2, 3, 4, 5, 6]) {
      const couldFell = livesAfterEveryRoll(attacked(threatened({ life, feats: [] })), 'mordrog').includes(0);
      expect(attacked(stand(threatened({ life }), 'fell')).topic, `${life} life`).toBe(
        couldFell ? 'feat' : 'faces',
      );
      if (couldFell) expect(attacked(threatened({ life })).topic).toBe('feat');
    }
  });

  test('an attack stops if it could fell with dice that the overlord is not advised to add', () => {
    for (const life of [3, 4, 5]) {
      const table = attacked(stand(threatened({ kind: 'troll', life }), 'fell'));
      expect(table.view().advice.grave, `${life} life`).toBe(true);
      expect(table.choose().topic).not.toBe('feat');
    }
  });

  test('a game that does not name the option, or a hero who says so, is always asked', () => {
    expect(attacked(threatened({ kind: 'skeleton', options: { fewerQuestions: undefined } })).topic).toBe(
      'feat',
    );
    expect(attacked(stand(threatened({ kind: 'skeleton' }), 'always')).topic).toBe('feat');
  });

  test('"not this round" answers the open question, and ends with the round', () => {
    const table = attacked(stand(threatened(), 'always'));
    expect(stand(table, 'notThisRound').topic).toBe('faces');
    table.roll('X 3/0').nextRound();
    expect(table.view().standing.map(({ ask }) => ask)).toEqual(['always']);
    expect(attacked(table).topic).toBe('feat');
  });

  test('an answer that is taken back is gone', () => {
    const table = stand(threatened({ life: 1 }), 'notThisRound');
    table.do({ type: 'setStanding', answer: table.view().standing[0], given: false });
    expect(attacked(table).topic).toBe('feat');
  });

  test('a card that is to be played waits until it applies', () => {
    const table = attacked(stand(threatened({ feats: ['parry'] }), 'play', { feat: 'parry' })).roll('X 3/0');
    expect(table.hero('mordrog').feats).toEqual(['parry']);
    attacked(table.nextRound()).roll('0/4 2/1').roll('blank');
    expect(table.hero('mordrog')).toMatchObject({ feats: [], life: table.hero('mordrog').maxLife });
    expect(table.view().standing).toEqual([]);
  });

  test('a hero who takes the first action is offered Battle alone for an attack on the spot, until that is taken back', () => {
    const table = threatened().play('mordrog');
    const actions = () => table.view().offers.find(({ command }) => command.type === 'attack').needs;
    expect(actions()).toEqual(['battle', 'advance', 'ready']);
    stand(table, 'never', { topic: 'action' });
    expect(actions()).toEqual(['battle']);
    table.do({ type: 'setStanding', answer: table.view().standing[0], given: false });
    expect(actions()).toHaveLength(3);
  });

  test('nobody can stop being asked about feats for good', () => {
    const answer = { figureId: 'mordrog', topic: 'feat', ask: 'never' };
    expect(threatened().refusal({ type: 'setStanding', answer, given: true })).toBe('refuse.notAnAnswer');
  });

  test('V2.3: an overlord who is not asked calls the strongest wanderer', () => {
    const wanderers = [{ kind: 'kobold' }, { kind: 'beastman' }];
    const table = new TestTable({
      party: { mordrog: { at: [6, 6] }, silhouette: { at: [6, 7] } },
      wanderers,
    });
    table.state.threat = 11;
    expect(table.toOverlord().topic).toBe('wanderer');
    stand(table, 'never', { figureId: null, topic: 'wanderer' });
    expect(table.state.monsters[0].kind).toBe('beastman');
    expect(table.topic).not.toBe('wanderer');
  });

  test('a guard that is quiet this round still has its last call', () => {
    const table = threatened({ feats: [] }).play('mordrog', 'ready').order('guard');
    attacked(stand(table, 'notThisRound', { topic: 'guard' })).roll('X 3/0');
    if (table.topic !== 'guard') table.do({ type: 'endOverlordTurn' });
    expect(table.state.question.prompt.key).toBe('ask.guard.lastCall');
  });

  test('the overlord is asked which die Daze takes only if it is a decision', () => {
    const dazed = (fewerQuestions) => {
      const table = threatened({ feats: [], kind: 'sorcerer', options: { fewerQuestions } });
      table.toOverlord().play('m#1').monster().tokens = { daze: 1 };
      table.hero('mordrog').tokens = {};
      table.monster().master = true;
      return table.attack('mordrog').topic;
    };
    expect([dazed(false), dazed(true)]).toEqual(['daze', 'faces']);
  });

  test('only its own player gives a hero’s answer, and only for a card in view', () => {
    const table = threatened({ options: { secretFeats: true } });
    const answer = { figureId: 'mordrog', topic: 'feat', ask: 'fell' };
    const refusal = (more, seat) =>
      table.refusal({ type: 'setStanding', answer: { ...answer, ...more }, given: true }, seat);
    expect(refusal({}, 'hero:silhouette')).toBe('refuse.notYourHero');
    expect(refusal({}, 'overlord')).toBe('refuse.notYourSeat');
    expect(refusal({ figureId: null }, 'heroes')).toBe('refuse.notYourSeat');
    expect(refusal({ ask: 'play', feat: 'brace' }, 'table')).toBe('refuse.noSuchFeat');
    expect(refusal({ ask: 'play', feat: 'parry' }, 'heroes')).toBe('refuse.noSuchFeat');
  });
});

describe('two games that differ in one secret', () => {
  const SEATS = ['table', 'party', 'overlord', 'spectator', 'hero:silhouette'];
  const seen = (table) => JSON.stringify([SEATS.map((seat) => table.view(seat)), table.events]);
  const HANDS = ['brace', 'parry', 'answer', 'fullWeight', 'deepBreath'];

  /** Mordrog strikes, and is struck back. Nobody plays a card. */
  function record(table) {
    const records = [];
    const pass = () => {
      records.push(seen(table));
      if (table.topic === 'feat' || table.topic === 'spend') table.choose();
      records.push(seen(table));
    };
    table.hero('mordrog').fatigue = 0;
    table.play('mordrog', 'advance').attack('m#1').roll('1/3 0/3 blank blank blank');
    pass();
    attacked(table);
    pass();
    table.roll('0/4 2/1');
    pass();
    return records;
  }

  test.each(['matters', 'fell', 'notThisRound', 'always'])(
    'with "%s", no pause or forecast tells the hand',
    (ask) => {
      for (const life of [2, 8]) {
        const [first, ...others] = HANDS.map((feat) => {
          const table = threatened({ feats: [feat], life, options: { secretFeats: true } });
          return record(stand(stand(table, ask), ask, { topic: 'spend' }));
        });
        for (const other of others) expect(other).toEqual(first);
      }
    },
  );

  test('a card that waits to be played shows to its own seat alone', () => {
    const [plain, ready] = [0, 1].map(() => threatened({ feats: ['parry'], options: { secretFeats: true } }));
    stand(ready, 'play', { feat: 'parry' }, 'hero:mordrog');
    expect(seen(attacked(ready))).toBe(seen(attacked(plain)));
    expect(ready.view('hero:mordrog').standing).toHaveLength(1);
  });

  test('only the hero’s own screen knows that a pause is kept for secrecy alone', () => {
    const passes = (feat, seat) =>
      attacked(threatened({ feats: [feat], life: 2, options: { secretFeats: true } })).view(seat).advice
        .passes;
    expect([passes('deepBreath', 'hero:mordrog'), passes('brace', 'hero:mordrog')]).toEqual([true, false]);
    expect(passes('deepBreath', 'table')).toBe(passes('brace', 'table'));
  });

  test('no forecast tells of a trigger or of the dice to come', () => {
    const [plain, other] = [0, 1].map(() => threatened({ life: 2 }));
    const { setup } = other.state;
    // biome-ignore lint/suspicious/noThenProperty: the format's own word
    const triggers = [{ when: 'heroWounded', if: [], repeat: true, then: [{ kind: 'threat', amount: 5 }] }];
    other.state = {
      ...other.state,
      random: [1, 2, 3, 4],
      setup: { ...setup, scenario: { ...setup.scenario, triggers } },
    };
    expect(attacked(other).view('heroes').advice).toEqual(attacked(plain).view('heroes').advice);
  });
});
