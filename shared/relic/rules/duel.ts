import { FIGURES } from '../content/figures.ts';
import { cardOf, isRelic } from '../content/lookup.ts';
import { ATTRIBUTES } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import { followsAid } from '../setup.ts';
import { sourceOf } from '../source.ts';
import type { Choice } from '../state.ts';
import { choice, pass, type Step, secretly } from '../step.ts';
import type { Resolvers, Task, TaskOf } from '../tasks.ts';
import { prospectOf } from './bonuses.ts';
import { contestOf, openTest, totalOf } from './contest.ts';
import { removeAsset } from './hand.ts';
import { chanceInDuel } from './odds.ts';
import { assetCards, nameOf, removeOne } from './players.ts';
import { report, reportForfeit } from './report.ts';

function challenge(step: Step, { who, foe }: TaskOf<'duel.challenge'>): void {
  const { state } = step;
  const [challenger, defender] = [step.player(who), step.player(foe)];
  step.tell(challenger, 'relic.log.duel', { foe: nameOf(state, defender) });
  const choices = ATTRIBUTES.map((attribute) => {
    const stakes = { kind: 'skill', on: attribute, space: null } as const;
    const odds = chanceInDuel(
      prospectOf(state, challenger, stakes).sum,
      prospectOf(state, defender, stakes).sum,
      !followsAid(state),
    );
    const label = message('relic.offer.duelWith', { on: attribute });
    return choice('duel', label, [{ do: 'duel.open', who, foe, attribute }], { key: attribute, odds });
  });
  step.ask(who, message('relic.ask.duel'), choices, sourceOf('rule', 'R9.3'));
}

function stealing(who: number, foe: number, id: string): Choice {
  const label = message('relic.offer.steal');
  return choice('take', label, [{ do: 'duel.steal', who, foe, card: id }], { card: id });
}

/** R9.4, then R9.5. `who` has won. */
function spoils(step: Step, { who, foe, attribute }: TaskOf<'duel.spoils'>): void {
  step.tell(step.player(who), 'relic.log.duelWon');
  if (attribute === 'strength') step.queue(foe, [{ do: 'lose', what: 'life', n: FIGURES.duelWounds }]);
  if (attribute === 'cunning') step.queue(who, [{ do: 'duel.offerAssets', foe, apostate: false }]);
  if (attribute === 'willpower') {
    const cards = step.player(foe).hand.map((id) => secretly(stealing(who, foe, id)));
    const label = message('relic.offer.stealInfluence', { n: FIGURES.duelInfluence });
    step.reveal();
    step.ask(who, message('relic.ask.spoils'), [
      choice('advance', label, [{ do: 'duel.steal', who, foe }]),
      ...cards,
    ]);
  }
  step.queue(who, [{ do: 'duel.offerAssets', foe, apostate: true }]);
}

function steal(step: Step, { who, foe, card }: TaskOf<'duel.steal'>): void {
  const [winner, loser] = [step.player(who), step.player(foe)];
  if (!card) {
    const n = Math.min(FIGURES.duelInfluence, loser.influence);
    loser.influence -= n;
    winner.influence += n;
    report(step, loser, 'influence', -n);
    report(step, winner, 'influence', n);
  } else if (loser.hand.includes(card)) {
    removeOne(loser.hand, card);
    winner.hand.push(card);
    step.tell(winner, 'relic.log.stealsHidden');
    reportForfeit(step, loser, 'power', 1);
  } else {
    winner.assets.push(removeAsset(loser, card));
    step.tell(winner, 'relic.log.steals', { card: cardOf(step.state, card).name });
    reportForfeit(step, loser, 'asset', 1);
  }
}

export const duelResolvers: Resolvers<Step, Extract<Task['do'], `duel.${string}`>> = {
  'duel.challenge': challenge,
  'duel.open'(step, { who, foe, attribute }) {
    const defence: Task = { do: 'duel.defend', who: foe, foe: who, attribute };
    openTest(step, step.player(who), { on: attribute, target: FIGURES.duelTest, pass: [defence], fail: [] });
  },
  'duel.defend'(step, { who, foe, attribute }) {
    openTest(step, step.player(who), {
      on: attribute,
      target: Math.max(...contestOf(step.state).sides.map(totalOf)),
      pass: [{ do: 'duel.spoils', who, foe, attribute }],
      fail: [{ do: 'duel.spoils', who: foe, foe: who, attribute }],
    });
  },
  'duel.spoils': spoils,
  'duel.offerAssets'(step, { who, foe, apostate }) {
    const cards = assetCards(step.state, step.player(foe)).filter(
      (card) => !isRelic(card) && (card.apostate || !apostate),
    );
    const choices = [...cards.map(({ id }) => stealing(who, foe, id)), pass('relic.offer.takeNothing')];
    step.ask(who, message(apostate ? 'relic.ask.stealApostate' : 'relic.ask.steal'), choices);
  },
  'duel.steal': steal,
};
