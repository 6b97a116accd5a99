import { cardOf } from '../content/lookup.ts';
import { message } from '../messages/index.ts';
import { followsAid } from '../setup.ts';
import { sourceOf } from '../source.ts';
import type { Player } from '../state.ts';
import { choice, pass, type Step } from '../step.ts';
import { tasksFor } from '../tasks.ts';
import { discard } from './decks.ts';
import { endGame } from './ending.ts';
import { inPlay, ownSheet } from './players.ts';
import { reportForfeit } from './report.ts';
import { place } from './travel.ts';

function strip(step: Step, player: Player): void {
  step.interrupt(player.id);
  const { role, hand, trophies, influence } = player;
  if (role === 'character') reportForfeit(step, player, 'power', hand.length);
  else if (hand.length > 0) step.tell(player, 'relic.log.losesMight', { n: hand.length });
  reportForfeit(step, player, 'trophy', trophies.length);
  reportForfeit(step, player, 'influence', influence);
  discard(step.state, [...player.hand.splice(0), ...player.trophies.splice(0)]);
  player.influence = 0;
  player.stalled = false;
}

function homeOf({ state }: Step, player: Player): string {
  const sanctuary = state.pack.spaces.find(({ effects }) => effects[0]?.do === 'healing');
  const wakesThere = state.options.sanctuary && player.role === 'character';
  return wakesThere && sanctuary ? sanctuary.id : ownSheet(state, player).start;
}

/** R8.1 for a character, R10.11 for a nemesis. */
export function vanquish(step: Step, player: Player): void {
  const kept = (followsAid(step.state) ? Math.ceil : Math.floor)(player.infamy / 2);
  if (player.role === 'nemesis') step.tell(player, 'relic.log.routed', { n: kept });
  else step.tell(player, 'relic.log.vanquished');
  strip(step, player);
  reportForfeit(step, player, 'infamy', player.infamy - kept);
  player.infamy = kept;
  player.life = ownSheet(step.state, player).life;
  step.tell(player, 'relic.log.recovers', { n: player.life });
  place(step, player, homeOf(step, player));
}

export function corrupt(step: Step, player: Player): void {
  const { state } = step;
  const who = player.id;
  step.tell(player, 'relic.log.corrupted');
  strip(step, player);
  reportForfeit(step, player, 'corruption', player.corruption.length);
  discard(
    state,
    player.corruption.splice(0).map(({ card }) => card),
  );
  player.space = null;
  const giveUp = pass('relic.offer.giveUp', tasksFor(who, [{ do: 'eliminate' }]));
  const goOn = choice(
    'advance',
    message('relic.offer.newCharacter'),
    tasksFor(who, [{ do: 'sheet.replace' }]),
  );
  const isSheetLeft = state.pack.sheets.some(
    ({ id, role }) => role === 'character' && state.unusedSheets.includes(id),
  );
  step.ask(
    who,
    message('relic.ask.corrupted'),
    isSheetLeft ? [goOn, giveUp] : [giveUp],
    sourceOf('rule', 'R8.2'),
  );
}

export function eliminate(step: Step, player: Player): void {
  const { state } = step;
  step.tell(player, 'relic.log.eliminated');
  strip(step, player);
  reportForfeit(step, player, 'asset', player.assets.length);
  reportForfeit(step, player, 'corruption', player.corruption.length);
  reportForfeit(step, player, 'completed', player.completed.length);
  reportForfeit(step, player, 'affiliation', player.affiliations.length);
  for (const id of [...player.champions, ...(player.mission ? [player.mission.card] : [])]) {
    step.tell(player, 'relic.log.forfeitsCard', { card: cardOf(state, id).name });
  }
  discard(state, [
    ...[...player.assets.splice(0), ...player.corruption.splice(0)].map(({ card }) => card),
    ...player.completed.splice(0).filter((card) => card !== null),
    ...player.champions.splice(0),
    ...(player.mission ? [player.mission.card] : []),
  ]);
  Object.assign(player, { eliminated: true, space: null, mission: null, affiliations: [] });
  if (state.players.some(({ role, eliminated }) => role === 'character' && !eliminated)) return;
  const [worst] = inPlay(state, 'nemesis').sort((a, b) => b.infamy - a.infamy);
  endGame(step, worst ?? null, worst ? 'relic.result.lastStanding' : 'relic.result.allLost');
}
