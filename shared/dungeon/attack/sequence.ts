import { newRoll } from '../dice.ts';
import type { AttackChoice } from '../effects.ts';
import { bossOf, isHero, nameOf } from '../figures/stats.ts';
import { message } from '../messages/index.ts';
import type { Figure } from '../state.ts';
import type { Step } from '../step.ts';
import { BOSS_TRICK_COST } from '../threat.ts';
import { announce } from '../triggers.ts';
import { isAiming, type Shot, shotFor } from './targeting.ts';
import type { UnderWay } from './under-way.ts';

function showAttack(step: Step, attacker: Figure, shot: Shot, choice: AttackChoice): void {
  const { state } = step;
  const who = nameOf(state, attacker);
  const { from, to } = shot.line ?? { from: attacker.place.cell, to: choice.target };
  const cue = {
    kind: 'attack',
    figureId: attacker.id,
    type: shot.arm.type,
    from,
    to,
    area: shot.area,
  } as const;
  const [victim, ...others] = shot.victims;
  if (victim && others.length === 0) step.log('log.attacks', { who, target: nameOf(state, victim) }, cue);
  else step.log('log.attacksArea', { who, count: shot.victims.length }, cue);
}

export function beginAttack(step: Step, attacker: Figure, choice: AttackChoice): void {
  const { state } = step;
  const shot = shotFor(state, attacker, choice);
  if (!('arm' in shot) || shot.refusal) return;
  const aimed = isAiming(attacker);
  if (!isHero(attacker)) attacker.aiming = false;
  else if (aimed) attacker.order = null;
  state.attack = {
    attackerId: attacker.id,
    weapon: shot.arm.item?.id ?? null,
    victims: shot.victims.map(({ id }) => id),
    range: shot.range,
    aimed,
    dodger: shot.victims.some((victim) => isHero(victim) && victim.order?.kind === 'dodge') ? 'heroes' : null,
  };
  showAttack(step, attacker, shot, choice);
  for (const victim of isHero(attacker) ? shot.victims : []) {
    if (bossOf(state, victim)?.final) step.queue({ kind: 'attack.offerDodge', figureId: victim.id });
  }
  step.queue(
    { kind: 'attack.roll' },
    { kind: 'attack.offerReroll' },
    { kind: 'attack.offerSpend' },
    { kind: 'attack.end' },
  );
}

/** V2.6 */
export function offerBossDodge(step: Step, boss: Figure): void {
  const { state } = step;
  if (state.threat < BOSS_TRICK_COST || state.attack?.dodger !== null) return;
  const params = { who: nameOf(state, boss), cost: BOSS_TRICK_COST };
  step.ask(
    { topic: 'bossDodge', side: 'overlord', figureId: boss.id, prompt: message('ask.bossDodge', params) },
    [
      { label: message('choice.takeIt'), icon: 'shield', effects: [] },
      {
        label: message('choice.bossDodge', params),
        icon: 'dodging',
        effects: [{ kind: 'attack.dodge', figureId: boss.id }],
      },
    ],
  );
}

export function bossDodges(step: Step, boss: Figure): void {
  const { state } = step;
  if (!state.attack || state.threat < BOSS_TRICK_COST) return;
  state.threat -= BOSS_TRICK_COST;
  state.attack.dodger = 'overlord';
  step.log('log.bossDodges', { who: nameOf(state, boss), cost: BOSS_TRICK_COST });
}

export function rollAttack(step: Step, { attacker, arm }: UnderWay): void {
  if (isHero(attacker) && attacker.potion === 'power') attacker.potion = null;
  step.queue(newRoll(attacker.side, message('roll.attack', { who: nameOf(step.state, attacker) }), arm.dice));
}

export function endAttack(step: Step): void {
  const { state } = step;
  const wasHeros = state.heroes.some(({ id }) => id === state.attack?.attackerId);
  state.attack = null;
  if (wasHeros) announce(step, 'heroAttacked');
}
