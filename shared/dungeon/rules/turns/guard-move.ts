import { type Way, waysWithin } from '../../board/routes.ts';
import type { Effect, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Hero } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { armsOf } from '../attack/arm.ts';
import { type Aimed, possibleShots, singleShots, strikeChoice, weighShots } from '../attack/options.ts';
import { lookoutFor } from '../attack/targeting.ts';
import { moverOf } from '../board.ts';
import { speedOf } from '../figures/armour-and-speed.ts';
import { enter } from '../figures/enter.ts';
import { isOnBoard, nameOf } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import { springsTrap } from '../hazards/trap-setting-off.ts';
import type { Step } from '../step.ts';

// A hero with `movesOnGuard` moves up to its speed, either before its guard's attack or after it.

export const movesOnGuard = (state: DungeonState, hero: Hero): boolean =>
  hasTrait(state, hero, 'movesOnGuard') && isOnBoard(hero) && tokenCount(hero, 'web') === 0;

const waysOf = (state: DungeonState, hero: Hero): Way[] =>
  movesOnGuard(state, hero) ? waysWithin(moverOf(state, hero), speedOf(state, hero)).slice(1) : [];

/** Each other place from which the hero could strike, and at whom. */
export function guardApproaches(state: DungeonState, hero: Hero): { way: Way; shots: Aimed[] }[] {
  const ways = waysOf(state, hero);
  if (ways.length === 0) return [];
  const [arms, lookout] = [armsOf(state, hero), lookoutFor(state, hero)];
  return ways
    .map((way) => ({
      way,
      shots: arms
        .flatMap((wielded) => singleShots(state, { ...hero, place: way.place }, wielded, lookout))
        .filter(({ shot }) => !shot.refusal),
    }))
    .filter(({ shots }) => shots.length > 0);
}

function goingTo(hero: Hero, { place, path, risky }: Way, next: Effect[]): Choice {
  return {
    label: message(risky ? 'choice.hereIntoHarm' : 'choice.here'),
    cells: [place.cell],
    effects: [{ kind: 'guard.step', figureId: hero.id, path }, { kind: 'figures.settle' }, ...next],
  };
}

export function offerGuardMove(step: Step, hero: Hero, { strikes }: EffectOf<'guard.move'>): void {
  const { state } = step;
  const isOnActive = (shots: Aimed[]): number =>
    Number(shots.some(({ victim }) => victim.id === state.turn?.figureId));
  const choices = strikes
    ? guardApproaches(state, hero)
        .sort(
          (a, b) => Number(a.way.risky) - Number(b.way.risky) || isOnActive(b.shots) - isOnActive(a.shots),
        )
        .map(({ way }) => goingTo(hero, way, [{ kind: 'guard.aim', figureId: hero.id }]))
    : [
        { label: message('choice.stay'), effects: [] },
        ...waysOf(state, hero).map((way) => goingTo(hero, way, [])),
      ];
  const prompt = message('ask.guardMove', { who: nameOf(state, hero) });
  step.ask({ topic: 'guardMove', side: 'heroes', figureId: hero.id, prompt }, choices);
}

/** One step, which costs nothing. */
export function stepOnGuard(step: Step, hero: Hero, { path: [next, ...rest] }: EffectOf<'guard.step'>): void {
  const stride = next && isOnBoard(hero) && moverOf(step.state, hero).strideTo(hero.place, next);
  if (!stride) return;
  enter(step, hero, stride.to.place, stride.gait);
  if (!springsTrap(step, hero, rest.length === 0 ? 'chosen' : 'unwilling'))
    step.queue({ kind: 'guard.step', figureId: hero.id, path: rest });
}

/** After the move, the attack is made now or not at all. */
export function aimAfterMove(step: Step, hero: Hero): void {
  const { state } = step;
  if (hero.order?.kind !== 'guard') return;
  const choices = weighShots(state, possibleShots(state, hero)).map((option) =>
    strikeChoice(option, [{ kind: 'guard.strike', figureId: hero.id, choice: option.choice }]),
  );
  if (choices.length === 0) hero.order = null;
  const prompt = message('ask.strike', { who: nameOf(state, hero) });
  step.ask({ topic: 'strike', side: 'heroes', figureId: hero.id, prompt }, choices);
}
