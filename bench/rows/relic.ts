import { playOut, seedFor } from '../../main/simulate/play-out.ts';
import type { BotStrength } from '../../shared/core/bot-strength.ts';
import { botSetup } from '../../shared/relic/bots/setup.ts';
import { relicGame } from '../../shared/relic/game.ts';
import type { RelicState } from '../../shared/relic/state.ts';
import type { RelicView } from '../../shared/relic/view/schema.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';

const PACE_GAMES = 50;
const ROUNDS = 10;
const STRENGTH_GAMES = 400;

/** People answer as a bot would. A click is idle if its question had one answer, or if it only closes a defeat's dialog. */
function clicksIn(people: number, autoPass: boolean, seed: number): { all: number; idle: number } {
  const setup = botSetup(3, 1);
  const seats = setup.seats.map((seat, who) => ({ ...seat, bot: who >= people }));
  const opening = relicGame.start({ ...setup, seats, options: { ...setup.options, autoPass } }, seed);
  check(opening.ok, 'The game did not start.');
  let state: RelicState = opening.state;
  const clicks = { all: 0, idle: 0 };
  for (let step = 0; state.question && state.round <= ROUNDS; step++) {
    const botSeat = relicGame.botSeat(state);
    const seat = botSeat ?? `player:${state.question.who}`;
    const view = relicGame.view(state, seat);
    const outcome = relicGame.apply(state, seat, relicGame.botCommand(view, seedFor(seed, step)));
    check(outcome.ok, 'An answer was refused.');
    const isPersons = (name: unknown): boolean =>
      view.players.some((each) => !each.bot && each.name === name);
    const falls = outcome.events.filter(
      ({ key, params }) => /vanquished|routed/.test(key) && isPersons(params?.who),
    );
    // The release had no such dialog, so it counts against the new pace alone.
    const dialogs = autoPass ? falls.length : 0;
    clicks.all += dialogs + Number(!botSeat);
    clicks.idle += dialogs + Number(!botSeat && view.offers.length === 1);
    state = outcome.state;
  }
  return clicks;
}

async function measurePace(people: number): Promise<Measurement> {
  const mean = (autoPass: boolean, kind: 'all' | 'idle'): number => {
    const games = Array.from({ length: PACE_GAMES }, (_, seed) => clicksIn(people, autoPass, seed)[kind]);
    return games.reduce((sum, clicks) => sum + clicks) / PACE_GAMES;
  };
  const notes = {
    'all clicks': mean(true, 'all'),
    'all clicks before': mean(false, 'all'),
    games: PACE_GAMES,
  };
  return { ours: mean(true, 'idle'), peer: mean(false, 'idle'), notes };
}

/** The share of games won by one seat of that strength, among normal bots. A character's seat alternates. */
function winsOf(strength: BotStrength, role: 'character' | 'nemesis'): number {
  let wins = 0;
  for (let seed = 0; seed < STRENGTH_GAMES; seed++) {
    const who = role === 'nemesis' ? 2 : seed % 2;
    const botCommand = (view: RelicView, draw: number) =>
      relicGame.botCommand(
        view.question?.who === who ? { ...view, options: { ...view.options, strength } } : view,
        draw,
      );
    const setup = role === 'nemesis' ? botSetup(3, 1) : botSetup(2, 0);
    const { state, fault } = playOut({ ...relicGame, botCommand }, setup, seed);
    check(state.result, `Game ${seed} did not finish: ${fault}`);
    wins += Number(state.result.winner === who);
  }
  return (100 * wins) / STRENGTH_GAMES;
}

const strengthRow = (role: 'character' | 'nemesis'): Row => ({
  name: `strength: a hard Relic bot's wins as a ${role}, against a normal one's in that seat`,
  unit: '%',
  target: { text: 'more', limit: (peer) => peer, isMet: (ours, limit) => ours > limit },
  measure: async () => ({
    ours: winsOf('hard', role),
    peer: winsOf('normal', role),
    notes: { easy: winsOf('easy', role), games: STRENGTH_GAMES },
  }),
});

const paceRow = (table: string, people: number): Row => ({
  name: `pace: Relic's clicks that are no decision, in ten rounds of ${table}, against asking at every step`,
  unit: 'clicks',
  target: atMostTimesPeer(0.5),
  measure: () => measurePace(people),
});

export const rows: Row[] = [
  paceRow('one person and two bots', 1),
  paceRow('three people', 3),
  strengthRow('character'),
  strengthRow('nemesis'),
];
