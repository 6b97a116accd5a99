import { expect, test } from 'vitest';
import { formatText } from '../../core/format.ts';
import { botSetup } from '../bots/setup.ts';
import { relicPack } from '../content/core-pack.ts';
import { Wording } from '../content/wording.ts';
import { relicGame } from '../game.ts';
import { relicMessages } from '../messages/index.ts';
import { nameOf } from '../rules/players.ts';
import { readSource } from '../source.ts';
import { playedSteps, withPeople } from '../testing/play.ts';
import { isAbout, summaryOf } from './summary.ts';

// People's seats, played by the bots' judgement with a random answer now and then, so that every question is asked.
const steps = [botSetup(6, 2), botSetup(4, 1), botSetup(4, 0)].flatMap((setup, seed) => [
  ...playedSteps(withPeople(setup), seed + 11, 4),
]);
const asked = steps.map(({ before, seat }) => ({ state: before, ...relicGame.view(before, seat) }));
const french = ({ key, params }) => formatText(relicMessages[key], 'fr', params);
const wording = new Wording(relicPack, 'fr');
const worded = ({ effects = [], notes = [] } = {}) =>
  [effects.length > 0 ? wording.effects(effects) : '', ...notes.map(french)].join('');
const keysOf = (views) => [...new Set(views.map(({ question }) => question.prompt.key))];

function bearerOf(source) {
  const { kind, id } = readSource(source);
  return relicPack[`${kind}s`]?.find((entry) => entry.id === id);
}

test('the games reach most kinds of question', () => {
  expect(keysOf(asked).length).toBeGreaterThanOrEqual(30);
});

test('every question names its source, and a test names the one whose text asks for it', () => {
  expect(keysOf(asked.filter(({ question }) => !question.sourceName?.fr))).toEqual([]);
  const tests = asked.filter(({ question }) => question.prompt.key === 'relic.ask.test');
  const isMisnamed = ({ question: { source }, contest }) => {
    if (source === 'rule:R9.3') return false;
    const text = JSON.stringify(bearerOf(source) ?? {});
    return !text.includes(`"target":${contest.target},`) && !text.includes('"cross"');
  };
  expect(tests.length).toBeGreaterThan(100);
  expect(tests.filter(isMisnamed).map(({ question }) => question.source)).toEqual([]);
});

test('every test and battle says what is at stake', () => {
  const rolls = asked.filter(({ contest }) => contest?.outcome === null);
  expect(
    keysOf(rolls.filter(({ question: { stakes } }) => !worded(stakes?.pass) && !worded(stakes?.fail))),
  ).toEqual([]);
});

test('every answer says what it brings, and names its price in influence', () => {
  const faults = asked.flatMap(({ state, offers }) =>
    offers.flatMap((offer, index) => {
      const price = state.question.choices[index].tasks.find((task) => /^(pay|spend)$/.test(task.do))?.n;
      const isPriced = !price || french(offer.label).includes(`${price} Influence`);
      const isPlain = /^(roll|pass|advance)$/.test(offer.id) || offer.kind === 'duel' || offer.cost > 0;
      const isExplained = isPlain || offer.card || offer.sheet || worded(offer.brings);
      return isPriced && isExplained ? [] : [offer.id];
    }),
  );
  expect([...new Set(faults)]).toEqual([]);
});

test('no two answers to a question read alike', () => {
  const readAlike = ({ offers }) =>
    new Set(offers.map(({ label, card, brings }) => `${french(label)} ${card} ${worded(brings)}`)).size <
    offers.length;
  expect(keysOf(asked.filter(readAlike))).toEqual([]);
});

const SIGNS = { gain: 1, lose: -1, forfeits: -1, pays: -1 };
const LINES_OF = {
  hand: /gain|lose|forfeits|might|losesMight|plays|boost|substitute|discardsHidden|stealsHidden/,
  assets: /takes|discards|usedUp|steals|forfeits/,
  trophies: /trophies|spendsTrophies|discards|forfeits/,
  corruption: /corruption|discards|lose|forfeits/,
  completed: /missionDone|gain|forfeits/,
  affiliations: /joins|leaves|cashes|forfeits/,
};

function toldChange(lines, what, before) {
  return lines.reduce((count, { key, params }) => {
    const kind = key.replace('relic.log.', '');
    if (kind === 'recovers' && what === 'life') return params.n;
    return (params.what ?? 'influence') === what && SIGNS[kind] ? count + SIGNS[kind] * params.n : count;
  }, before);
}

test('every gain and loss has a line, and the lines add up', () => {
  const untold = steps.flatMap(({ before, state, events }) =>
    state.players.flatMap((after, who) => {
      const was = before.players[who];
      if (was.sheet !== after.sheet) return [];
      const lines = events.filter((event) => isAbout(event, nameOf(state, after)));
      const figures = (player) => ({ ...player, ...player.attributes });
      const counts = ['life', 'influence', 'infamy', 'strength', 'willpower', 'cunning'].filter(
        (what) => toldChange(lines, what, figures(was)[what]) !== figures(after)[what],
      );
      const lists = Object.keys(LINES_OF).filter(
        (what) =>
          was[what].length !== after[what].length && !lines.some(({ key }) => LINES_OF[what].test(key)),
      );
      return [...counts, ...lists].map((what) => `${what} after ${before.question.prompt.key}`);
    }),
  );
  expect(steps.some(({ events }) => events.some(({ key }) => key === 'relic.log.vanquished'))).toBe(true);
  expect([...new Set(untold)]).toEqual([]);
});

test('a turn’s summary gives its deeds and its net gains', () => {
  const [who, other, foe] = [{ fr: 'Wren' }, { fr: 'Jory' }, { fr: 'Molosse' }];
  const line = (kind, params) => ({ key: `relic.log.${kind}`, params: { who, ...params } });
  const turn = [
    line('rollsMove', { n: 3 }),
    line('moves', { space: { fr: 'Givre' } }),
    line('fights', { foe }),
    line('battle', { outcome: 'win' }),
    line('gain', { what: 'influence', n: 3 }),
    line('pays', { n: 1 }),
    line('lose', { who: other, what: 'life', n: 1 }),
  ];
  const summary = summaryOf(who, turn).map(french).join(' ');
  expect(summary).toBe('Rejoint Givre. Bat Molosse. +2 Influence. Jory perd 1 Vie.');
});
