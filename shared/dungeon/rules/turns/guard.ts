import type { AttackChoice, Effect, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Hero } from '../../model/state.ts';
import { type Aimed, possibleShots, strikeChoice, weighShots } from '../attack/options.ts';
import { beginAttack } from '../attack/sequence.ts';
import { standsFree } from '../figures/placement.ts';
import { activeFigure, heroById, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { guardApproaches, movesOnGuard } from './guard-move.ts';

type Window = EffectOf<'guard.window'>;

/** Guard interrupts the overlord's turn, and never a hero's. */
export function guardWindows(state: DungeonState, moment: Window['moment']): Effect[] {
  if (state.phase !== 'overlord') return [];
  const guards = state.heroes.filter((hero) => hero.order?.kind === 'guard');
  return guards.map((hero) => ({ kind: 'guard.window', moment, heroId: hero.id }));
}

function wantsAsking(
  state: DungeonState,
  hero: Hero,
  moment: Window['moment'],
  seesActive: boolean,
): boolean {
  if (moment === 'lastCall') return true;
  const active = activeFigure(state);
  if (!active || !standsFree(state, active)) return false;
  switch (hero.guardMode) {
    case 'sight':
      return (seesActive || moment === 'attack') && !state.turn?.guardsAsked.includes(hero.id);
    case 'attack':
      return moment === 'attack';
    case 'step':
      return true;
  }
}

export function offerGuard(step: Step, { heroId, moment }: Window): void {
  const { state } = step;
  const hero = heroById(state, heroId);
  if (hero?.order?.kind !== 'guard') return;
  const active = activeFigure(state);
  if (!wantsAsking(state, hero, moment, true)) return;
  const shots = possibleShots(state, hero);
  const isOnActive = ({ victim }: Aimed): boolean => victim.id === active?.id;
  const approaches = guardApproaches(state, hero);
  const closesIn = approaches.some((approach) => approach.shots.some(isOnActive));
  // Most steps of a monster are out of reach, and need no odds.
  if (!wantsAsking(state, hero, moment, closesIn || shots.some(isOnActive))) return;
  const options = weighShots(state, shots).filter(({ odds }) => odds.hit > 0);
  const againstActive = options.filter(isOnActive);
  if (options.length + approaches.length === 0) return;
  if (!wantsAsking(state, hero, moment, closesIn || againstActive.length > 0)) return;

  if (state.turn) state.turn.guardsAsked = [...state.turn.guardsAsked, hero.id];
  const moving = (strikes: boolean): Effect[] =>
    movesOnGuard(state, hero) ? [{ kind: 'guard.move', figureId: hero.id, strikes }] : [];
  const strikes = [...new Set([...againstActive, ...options])].map((option) =>
    strikeChoice(option, [
      { kind: 'guard.strike', figureId: hero.id, choice: option.choice },
      ...moving(false),
    ]),
  );
  if (approaches.length > 0)
    strikes.push({ label: message('choice.moveThenStrike'), icon: 'walking-boot', effects: moving(true) });
  const prompt = message(`ask.guard.${moment}`, {
    who: nameOf(state, hero),
    monster: active ? nameOf(state, active) : '',
  });
  const wait: Choice = {
    label: message(moment === 'lastCall' ? 'choice.letItGo' : 'choice.holdGuard'),
    effects: [],
  };
  step.ask({ topic: 'guard', side: 'heroes', figureId: hero.id, prompt }, [...strikes, wait]);
}

/** The rest of the monster's move, and the attack at its end, stay pending. They go on if they still can. */
export function strikeFromGuard(step: Step, hero: Hero, choice: AttackChoice): void {
  const { state } = step;
  if (hero.order?.kind !== 'guard') return;
  hero.order = null;
  step.log('log.guardStrikes', { who: nameOf(state, hero) });
  beginAttack(step, hero, choice);
}
