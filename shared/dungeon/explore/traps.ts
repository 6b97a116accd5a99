import type { Message } from '../../core/message.ts';
import type { Place } from '../../grid/footprint.ts';
import type { Terrain, TrapKind } from '../../scenario/vocabulary.ts';
import { freePlacesWithin } from '../board/placement.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import { wound } from '../figures/life.ts';
import { nameOf } from '../figures/stats.ts';
import { message } from '../messages/index.ts';
import type { Choice, Figure, Hero, Trap } from '../state.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import type { Side } from '../vocabulary.ts';

const SPIKE_WOUNDS = 2;
const CAVE_IN_WOUNDS = 4;

const TRAPS: Record<TrapKind, { leaves: Terrain; dice: number }> = {
  spikedPit: { leaves: 'pit', dice: 1 },
  caveIn: { leaves: 'rubble', dice: 4 },
};

function collapse(step: Step, trap: Trap): void {
  const { state } = step;
  state.traps = state.traps.filter((other) => other !== trap);
  for (const cell of trap.cells) state.terrain.push({ cell, kind: TRAPS[trap.kind].leaves });
  step.exposed ??= 'reveal';
  step.sightChanged = true;
  step.show({ kind: 'trap', cells: trap.cells });
  announce(step, 'trapSprung');
}

/** V5.3 */
export function springBehind(step: Step, hero: Hero, trap: Trap): void {
  step.log('log.trapBehind', { who: nameOf(step.state, hero), trap: trap.kind });
  collapse(step, trap);
}

export function springUnder(step: Step, hero: Hero, trap: Trap): void {
  const params = { who: nameOf(step.state, hero), trap: trap.kind };
  step.log(`log.${trap.kind}`, params);
  step.queue(powerRoll('heroes', message('roll.trap', params), TRAPS[trap.kind].dice), {
    kind: `trap.${trap.kind}`,
    figureId: hero.id,
  });
  collapse(step, trap);
}

function askWhereTo(step: Step, hero: Figure, side: Side, prompt: Message, places: readonly Place[]): void {
  const choices = places.map(
    (to): Choice => ({
      label: message('choice.here'),
      cells: [to.cell],
      effects: [{ kind: 'place', figureId: hero.id, to }],
    }),
  );
  step.ask({ topic: 'place', side, figureId: hero.id, prompt }, choices);
}

/** V5.1 */
export function resolveSpikedPit(step: Step, hero: Figure): void {
  const { state } = step;
  const { surges, enhancements } = rolledTotals(state);
  const who = nameOf(state, hero);
  const escapes = freePlacesWithin(state, hero, 1);
  if (surges + enhancements === 0 && escapes.length > 0) {
    explainRoll(step, message('log.pitAvoided', { who }));
    askWhereTo(step, hero, 'heroes', message('ask.leapAside', { who }), escapes);
    return;
  }
  explainRoll(step, message('log.pitTaken', { wounds: SPIKE_WOUNDS }));
  wound(step, hero, SPIKE_WOUNDS, 'trap');
}

/** V5.2 */
export function resolveCaveIn(step: Step, hero: Figure): void {
  const { state } = step;
  const { surges } = rolledTotals(state);
  const wounds = Math.max(0, CAVE_IN_WOUNDS - surges);
  explainRoll(step, message('log.caveInSum', { most: CAVE_IN_WOUNDS, surges, wounds }));
  wound(step, hero, wounds, 'trap');
  const beside = freePlacesWithin(state, hero, 1);
  // With no space beside the rubble, asking for its own space gives the nearest free one.
  const places = beside.length > 0 ? beside : [hero.place];
  askWhereTo(step, hero, 'overlord', message('ask.caveIn', { who: nameOf(state, hero) }), places);
}
