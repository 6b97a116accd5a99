import { heal, wound } from '../figures/life.ts';
import { isHero, isStanding, nameOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

/** V6.8 */
export const leech: Ability = {
  hit(step, attacker, victim, lost) {
    if (lost === 0) return;
    const drained = isHero(victim) ? Math.min(lost, victim.fatigue) : 0;
    if (isHero(victim)) victim.fatigue -= drained;
    const extra = drained < lost ? 1 : 0;
    step.log('log.leech', {
      who: nameOf(step.state, attacker),
      target: nameOf(step.state, victim),
      drained,
      extra,
    });
    if (extra > 0) wound(step, victim, extra, 'tail', attacker.id);
    if (isStanding(attacker)) heal(step, attacker, lost);
  },
};
