import { byId, cardOf, catalogueOf, sheetOf } from '../content/lookup.ts';
import { cardsInUse, isCalm } from '../referee/apply.ts';
import { colourOfPlayer, isApostate, nameOf, pointsOf } from '../rules/players.ts';
import { limitsOf } from '../rules/traits.ts';
import type { Seat } from '../seats.ts';
import { readSource } from '../source.ts';
import type { Choice, Player, RelicState } from '../state.ts';
import { journeyOf } from './journey.ts';
import { questionView } from './question.ts';
import type { PlayerView, RelicView } from './schema.ts';
import { explainedOffer, stakesOf } from './sequels.ts';

/** The answers open to a seat. One that names a hidden card needs sight of the hand of whoever is asked. */
export function choicesFor({ question }: RelicState, seat: Seat): Choice[] {
  if (!question || !seat.plays.includes(question.who)) return [];
  return seat.sees.includes(question.who)
    ? question.choices
    : question.choices.filter(({ secret }) => !secret);
}

function playerView(state: RelicState, player: Player, seat: Seat): PlayerView {
  const limits = limitsOf(state, player);
  return {
    id: player.id,
    role: player.role,
    bot: player.bot,
    name: nameOf(state, player),
    colour: colourOfPlayer(state, player),
    sheet: player.sheet,
    space: player.space,
    eliminated: player.eliminated,
    missesTurn: player.missesTurn,
    apostate: isApostate(state, player),
    attributes: player.attributes,
    life: player.life,
    level: player.level,
    influence: player.influence,
    infamy: player.infamy,
    seals: player.seals,
    handSize: player.hand.length,
    hand: seat.sees.includes(player.id) ? player.hand : null,
    powerLimit: limits.power,
    assetLimit: limits.asset,
    assets: player.assets.map(({ card, charges }) => ({ card, charges })),
    trophies: player.trophies,
    trophyPoints: pointsOf(state, player.trophies),
    corruption: player.corruption.map(({ card, active }) => (active ? card : null)),
    mission: player.mission,
    completed: player.completed.length,
    affiliations: player.affiliations,
    champions: player.champions,
    journey: journeyOf(state, player),
  };
}

/** Adds the text of what the view already names, and of nothing else. */
function addNamedContent(state: RelicState, view: RelicView): void {
  const addCard = (id: string | null | undefined): void => {
    if (id) view.cards[id] ??= cardOf(state, id);
  };
  for (const { sheet, card } of view.offers) {
    addCard(card);
    if (!sheet) continue;
    view.sheets[sheet] = sheetOf(state, sheet);
    view.sheets[sheet].items.forEach(addCard);
  }
  for (const { sheet, hand, assets, trophies, corruption, champions, mission } of view.players) {
    if (sheet) view.sheets[sheet] = sheetOf(state, sheet);
    for (const ids of [hand, trophies, corruption, champions]) ids?.forEach(addCard);
    for (const { card } of assets) addCard(card);
    addCard(mission?.card);
  }
  for (const ids of Object.values(view.lying)) ids.forEach(addCard);
  for (const { cards } of view.contest?.sides ?? []) cards.forEach(addCard);
  view.shown.forEach(addCard);
  const source = view.question && readSource(view.question.source);
  if (source?.kind === 'card') addCard(source.id);
}

function bareView(state: RelicState, seat: Seat): RelicView {
  const { pack, turn, contest, question } = state;
  return {
    curtain: seat.curtain,
    mayPeek: seat.mayPeek,
    plays: seat.plays,
    options: state.options,
    scenario: byId(pack.scenarios, state.scenario),
    spaces: pack.spaces,
    affiliations: pack.affiliations,
    sheets: {},
    cards: {},
    round: state.round,
    turn: turn && { who: turn.who, phase: turn.phase, roll: turn.roll },
    players: state.players.map((player) => playerView(state, player, seat)),
    lying: state.lying,
    tokens: state.tokens,
    shown: [...state.shown],
    contest: contest && {
      on: contest.on,
      target: contest.target,
      sides: contest.sides,
      outcome: contest.outcome,
    },
    question: question && questionView(state, question),
    offers: choicesFor(state, seat).map(({ offer }) => offer),
    result: state.result,
  };
}

export function viewOf(state: RelicState, seat: Seat): RelicView {
  const view = bareView(state, seat);
  view.offers = choicesFor(state, seat).map((choice) => explainedOffer(state, choice));
  const stakes = stakesOf(state);
  if (view.question && stakes) view.question.stakes = stakes;
  if (seat.referees) {
    const cards = cardsInUse(state).map(({ id, name, icon, deck, type }) => ({ id, name, icon, deck, type }));
    view.referee = { cards, isCalm: isCalm(state) };
  }
  addNamedContent(state, view);
  return view;
}

/** For a bot, which only looks cards up by the ids in its view: the whole catalogue costs nothing to lend. */
export const glanceOf = (state: RelicState, seat: Seat): RelicView => ({
  ...bareView(state, seat),
  cards: catalogueOf(state.pack.cards),
});
