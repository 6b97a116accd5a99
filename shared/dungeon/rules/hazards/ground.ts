import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Trap } from '../../model/state.ts';
import { type TerrainRules, terrainRules } from '../../model/terrain.ts';
import { hasTrait } from '../abilities/held.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import { groundUnder } from '../figures/footing.ts';
import { wound } from '../figures/life.ts';
import { cellsOf, isStanding, nameOf } from '../figures/stats.ts';
import { addTokens } from '../figures/tokens.ts';
import type { Step } from '../step.ts';
import { dropPlans } from '../turns/interruption.ts';
import { trapWounds } from './traps.ts';

const BLADE_WOUNDS = 1;
const DART_WOUNDS = 1;

const rulesUnder = (state: DungeonState, figure: Figure): TerrainRules =>
  terrainRules(groundUnder(state, figure, cellsOf(state, figure)));

/** V5.4: on coming onto ground that burns, and for a turn spent on it. */
export function sufferBurningGround(step: Step, figure: Figure): void {
  const { burns } = rulesUnder(step.state, figure);
  if (!burns) return;
  step.log('log.lava', { who: nameOf(step.state, figure) });
  wound(step, figure, trapWounds(step, burns.wounds), 'trap');
  addTokens(step, figure, 'burn', 1);
}

/** What the terrain does to a figure that has just come onto it. */
export function sufferGround(step: Step, figure: Figure, isWalking: boolean): void {
  const { state } = step;
  const { sunken, slippery } = rulesUnder(state, figure);
  sufferBurningGround(step, figure);
  if (sunken) {
    step.log('log.fallsInPit', { who: nameOf(state, figure) });
    wound(step, figure, sunken.wounds, 'other');
  }
  if (slippery && isWalking) {
    const title = message('roll.ice', { who: nameOf(state, figure) });
    step.queue(powerRoll(figure.side, title, 1), { kind: 'ice.slip', figureId: figure.id });
  }
}

export function slipOnIce(step: Step, figure: Figure): void {
  const { state } = step;
  if (rolledTotals(state).surges === 0) return;
  explainRoll(step, message('log.slips', { who: nameOf(state, figure) }));
  dropPlans(state);
  step.queue({ kind: 'figures.settle' }, { kind: 'turn.end', figureId: figure.id });
}

export function sufferLiveTrap(step: Step, figure: Figure, trap: Trap): void {
  const { state } = step;
  if (!isStanding(figure) || hasTrait(state, figure, 'flies')) return;
  const who = nameOf(state, figure);
  if (trap.kind === 'darts') {
    step.queue(powerRoll(figure.side, message('roll.trap', { who, trap: trap.kind }), 1), {
      kind: 'trap.darts',
      figureId: figure.id,
    });
    return;
  }
  // V5.6
  step.log('log.bladesCut', { who });
  wound(step, figure, trapWounds(step, BLADE_WOUNDS), 'trap');
  addTokens(step, figure, 'bleed', 1);
}

export function resolveDarts(step: Step, figure: Figure): void {
  const who = nameOf(step.state, figure);
  const isMissed = rolledTotals(step.state).enhancements > 0;
  explainRoll(step, message(isMissed ? 'log.dartsMiss' : 'log.dartsHit', { who }));
  if (isMissed) return;
  wound(step, figure, trapWounds(step, DART_WOUNDS), 'trap');
  addTokens(step, figure, 'daze', 1);
}
