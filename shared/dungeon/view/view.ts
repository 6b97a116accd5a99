import { derived, once } from '../../core/memo.ts';
import type { Cell } from '../../grid/cell.ts';
import { itemCard, tierAt } from '../model/cards.ts';
import type { Pack } from '../model/content/schema.ts';
import type { Scenario } from '../model/scenario/schema.ts';
import type { DungeonState } from '../model/state.ts';
import { atRest } from '../rules/at-rest.ts';
import { lookoutFor } from '../rules/attack/targeting.ts';
import { botSeat, overlordStrength } from '../rules/control.ts';
import { rolledDice } from '../rules/dice.ts';
import { activeFigure, allFigures, cellsOf, figureById, isSwallowed } from '../rules/figures/stats.ts';
import { isPinKnown, pinsFor } from '../rules/referee/notes.ts';
import { mayAct, mayPeek, type Seat, seesHand, sideToPlay } from '../rules/seats.ts';
import { threatIncome, wandererCost } from '../rules/threat.ts';
import { buyableMovement, purseWith } from '../rules/turns/allowance.ts';
import { adviceFor, standingFor } from './advice/index.ts';
import { armViews } from './arms.ts';
import { withArmSource } from './arms-of.ts';
import { familiarViews, figureViews, remainsViews, sheetView } from './figures.ts';
import { mapView } from './map.ts';
import { nextTurnViews } from './next-turns.ts';
import { objectiveViews, reminderViews, timerViews } from './objectives.ts';
import { offerSource } from './offers/index.ts';
import { withOfferSource } from './offers-of.ts';
import type { DungeonView, QuestionView } from './schema.ts';
import { candidateViews } from './wanderers.ts';

function questionView(state: DungeonState, seat: Seat): QuestionView | null {
  const { question } = state;
  if (!question) return null;
  const asked = { side: question.side, prompt: question.prompt, figureId: question.figureId };
  switch (question.kind) {
    case 'choice': {
      const item = question.item === null ? null : itemCard(state.setup.pack, question.item);
      const curtained = question.mayHideFeats && !seesHand(state, seat, question.figureId);
      const calls = question.topic === 'wanderer' && seat.seesSecrets;
      const more = calls && { candidates: candidateViews(state, question.choices) };
      return { kind: 'choice', ...asked, topic: question.topic, item, curtained, ...more };
    }
    case 'reroll': {
      const { allowed, suggested, limit } = question;
      return { kind: 'reroll', ...asked, dice: rolledDice(state), allowed, suggested, limit };
    }
    case 'faces':
      return { kind: 'faces', ...asked, dice: question.roll.dice };
  }
}

function turnView(state: DungeonState): DungeonView['turn'] {
  const { turn } = state;
  const figure = activeFigure(state);
  if (!turn || !figure) return null;
  const { movement = 0, bought = 0, attacks = 0, orders = 0 } = turn.allowance ?? {};
  return {
    figureId: turn.figureId,
    action: turn.action,
    declares: turn.allowance === null,
    movement: movement + bought,
    attacks,
    orders,
    buyable: turn.allowance ? buyableMovement(purseWith(figure, turn.allowance)) : 0,
    exclusive: turn.allowance?.exclusive ?? [],
    drank: turn.drank,
  };
}

function threatView(state: DungeonState): DungeonView['threat'] {
  const { total, explanation } = threatIncome(state);
  return { current: state.threat, income: total, wandererCost: wandererCost(state), explanation };
}

function sightOfActive(state: DungeonState): Cell[] | null {
  const figure = activeFigure(state);
  if (!figure || isSwallowed(figure)) return null;
  return lookoutFor(state, figure).allSeenFrom(cellsOf(state, figure));
}

const briefingOf = derived((scenario: Scenario): DungeonView['briefing'] => {
  const pages = [{ name: scenario.title, notes: scenario.notes }, ...Object.values(scenario.tiles)];
  return pages.flatMap((page) => (page.notes ? [{ title: page.name, text: page.notes }] : []));
});

const catalogueOf = derived(
  (pack: Pack): NonNullable<DungeonView['catalogue']> => ({
    heroes: pack.heroes.map(({ id, name, icon }) => ({ id, name, icon })),
    monsters: pack.monsters.map(({ id, normal, icon }) => ({ id, name: normal.name, icon })),
    items: pack.items.map(({ id, name, icon }) => ({ id, name, icon })),
  }),
);

/** The costly parts are worked out as they are read. */
export function viewOf(game: DungeonState, seat: Seat): DungeonView {
  const state = atRest(game);
  const { scenario, pack, level } = state.setup;
  const { result } = state;

  const heldKeys = state.keys.flatMap((held) => scenario.keys.find(({ id }) => id === held) ?? []);
  const source = offerSource(state, seat);
  const offers = once(() => source(null));
  const threat = once(() => threatView(state));
  const objectives = once(() => objectiveViews(state, seat.seesSecrets));
  const sight = once(() => sightOfActive(state));
  const figures = once(() => figureViews(state, seat.seesSecrets));
  const remains = once(() => remainsViews(state));
  const arms = once(() => allFigures(state).flatMap((figure) => armViews(state, figure)));
  const nextTurns = once(() => nextTurnViews(state));
  const sheets = once(() => state.heroes.map((hero) => sheetView(state, seat, hero)));
  const advice = once(() => adviceFor(state, seat));
  const view: DungeonView = {
    seat: seat.name,
    seesSecrets: seat.seesSecrets,
    mayAct: mayAct(state, seat),
    hosts: seat.referees,
    mayPeek: mayPeek(state, seat),
    bots: state.bots,
    strength: overlordStrength(state),
    botToPlay: botSeat(state) !== null,
    outdoor: scenario.outdoor,
    title: scenario.title,
    level,
    tier: tierAt(level),
    options: state.options,
    dieFaces: pack.dice,
    round: state.round,
    phase: state.phase,
    waitingFor: result ? null : sideToPlay(state),
    get threat() {
      return threat();
    },
    map: mapView(state, seat.seesSecrets),
    get figures() {
      return figures();
    },
    get arms() {
      return arms();
    },
    get nextTurns() {
      return nextTurns();
    },
    holds: [...state.holds],
    familiars: familiarViews(state),
    get remains() {
      return remains();
    },
    get sheets() {
      return sheets();
    },
    keys: heldKeys.map(({ name, colour }) => ({ name, colour })),
    get objectives() {
      return objectives();
    },
    timers: timerViews(state),
    hint: state.hint,
    pins: pinsFor(state, seat).map((pin) => ({ ...pin, hidden: !isPinKnown(state, pin) })),
    ...reminderViews(state, seat.seesSecrets),
    turn: turnView(state),
    interrupted: state.suspended.map(({ figureId }) => figureId),
    get sight() {
      return sight();
    },
    get offers() {
      return offers();
    },
    attack: state.attack && { attackerId: state.attack.attackerId, victims: state.attack.victims },
    question: questionView(state, seat),
    get advice() {
      return advice();
    },
    standing: standingFor(state, seat),
    lastRoll: state.lastRoll,
    result: result && { ...result, story: scenario.story[result.winner === 'heroes' ? 'victory' : 'defeat'] },
    get briefing() {
      return seat.seesSecrets ? briefingOf(scenario) : [];
    },
    get catalogue() {
      return mayPeek(state, seat) ? catalogueOf(pack) : null;
    },
  };
  withArmSource(view, (id) => {
    const figure = figureById(state, id);
    return figure ? armViews(state, figure) : [];
  });
  return withOfferSource(view, source);
}
