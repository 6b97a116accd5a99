import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Place } from '../../../grid/footprint.ts';
import { setTerrain, trapAt } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { Choice, Figure, Hero, Trap } from '../../model/state.ts';
import type { Terrain } from '../../model/terrain.ts';
import type { Side } from '../../model/vocabulary.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import { wound } from '../figures/life.ts';
import { freePlacesWithin } from '../figures/placement.ts';
import { nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { removeTrap, trapWounds } from './traps.ts';

const SPIKE_WOUNDS = 2;
const CAVE_IN_WOUNDS = 4;

type Collapsing = 'spikedPit' | 'caveIn';

const TRAPS: Record<Collapsing, { leaves: Terrain; dice: number }> = {
  spikedPit: { leaves: 'pit', dice: 1 },
  caveIn: { leaves: 'rubble', dice: 4 },
};

function collapse(step: Step, trap: Trap, kind: Collapsing): void {
  removeTrap(step, trap);
  for (const cell of trap.cells) setTerrain(step.state, cell, TRAPS[kind].leaves);
  step.show({ kind: 'trap', cells: trap.cells });
  announce(step, 'trapSprung');
}

/** With nobody on it. */
export function setOff(step: Step, trap: Trap): void {
  if (!isCollapsing(trap.kind)) return;
  collapse(step, trap, trap.kind);
  step.queue({ kind: 'figures.settle' });
}

/** V5.3 */
export function springBehind(step: Step, hero: Hero, left: Cell): void {
  const trap = trapAt(step.state, left);
  if (!trap?.detected || !isCollapsing(trap.kind)) return;
  step.log('log.trapBehind', { who: nameOf(step.state, hero), trap: trap.kind });
  setOff(step, trap);
}

export function collapseUnder(step: Step, hero: Figure, trap: Trap, kind: Collapsing): void {
  const title = message('roll.trap', { who: nameOf(step.state, hero), trap: kind });
  step.queue(powerRoll('heroes', title, TRAPS[kind].dice), { kind: `trap.${kind}`, figureId: hero.id });
  collapse(step, trap, kind);
}

function askWhereTo(step: Step, hero: Figure, side: Side, prompt: Message, places: readonly Place[]): void {
  const choices = places.map(
    (to): Choice => ({
      label: message('choice.here'),
      cells: [to.cell],
      effects: [{ kind: side === hero.side ? 'place.chosen' : 'place', figureId: hero.id, to }],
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
  const wounds = trapWounds(step, SPIKE_WOUNDS);
  explainRoll(step, message('log.pitTaken', { wounds }));
  wound(step, hero, wounds, 'trap');
}

/** V5.2 */
export function resolveCaveIn(step: Step, hero: Figure): void {
  const { state } = step;
  const { surges } = rolledTotals(state);
  const most = trapWounds(step, CAVE_IN_WOUNDS);
  const wounds = Math.max(0, most - surges);
  explainRoll(step, message('log.caveInSum', { most, surges, wounds }));
  wound(step, hero, wounds, 'trap');
  const beside = freePlacesWithin(state, hero, 1);
  // With no space beside the rubble, asking for its own space gives the nearest free one.
  const places = beside.length > 0 ? beside : [hero.place];
  askWhereTo(step, hero, 'overlord', message('ask.caveIn', { who: nameOf(state, hero) }), places);
  // The hero may have been passing through another figure's space.
  step.queue({ kind: 'figures.settle' });
}
