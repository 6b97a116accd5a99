import type { Place } from '../../../grid/footprint.ts';
import { shelterOf } from '../../board/aim.ts';
import { groundOf } from '../../board/state-ground.ts';
import type { AttackChoice } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Attack, Figure } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { pieceOf } from '../board.ts';
import { newRoll } from '../dice.ts';
import { featWindows, NO_STAKE } from '../feats/stake.ts';
import { enter } from '../figures/enter.ts';
import { endBoons } from '../figures/life.ts';
import { bossOf, figureById, isHero, nameOf, partyMember } from '../figures/stats.ts';
import { springsTrap } from '../hazards/trap-setting-off.ts';
import { renewPowers } from '../powers/spent.ts';
import type { Step } from '../step.ts';
import { BOSS_TRICK_COST } from '../threat.ts';
import { announce } from '../triggers.ts';
import { armOf, isForAttack } from './arm.ts';
import { gatheredDice, withStealth } from './pool.ts';
import { aimsByItself, isAiming, type Shot, shotFor } from './targeting.ts';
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
    area: shot.template?.cells ?? [],
  } as const;
  const [victim, ...others] = shot.victims;
  if (victim && others.length === 0) step.log('log.attacks', { who, target: nameOf(state, victim) }, cue);
  else step.log('log.attacksArea', { who, count: shot.victims.length }, cue);
}

/** A leap ends the move. Auras do not touch it. */
function land(step: Step, attacker: Figure, landing: Place): void {
  const { turn } = step.state;
  if (turn?.allowance) Object.assign(turn, { moved: true, allowance: { ...turn.allowance, movement: 0 } });
  enter(step, attacker, landing, 'leap');
  springsTrap(step, attacker, 'chosen');
}

export function beginAttack(step: Step, attacker: Figure, choice: AttackChoice): void {
  const { state } = step;
  const shot = shotFor(state, attacker, choice);
  if (!('arm' in shot) || shot.refusal) return;
  const aimed = isAiming(attacker);
  if (!isHero(attacker)) attacker.aiming = false;
  else if (aimed) attacker.order = null;

  const interrupted = state.attack;
  const { arm, victims } = shot;
  const enemies = victims.filter(({ side }) => side !== attacker.side);
  state.attack = {
    attackerId: attacker.id,
    weapon: arm.id,
    target: choice.target,
    area: choice.area ?? null,
    victims: victims.map(({ id }) => id),
    dice: gatheredDice(state, attacker, arm, victims),
    bashing: false,
    tokens: {},
    range: shot.range,
    aimed: aimed || aimsByItself(state, attacker, arm),
    dodger: victims.some(
      (victim) => isHero(victim) && (victim.order?.kind === 'dodge' || hasTrait(state, victim, 'dodges')),
    )
      ? 'heroes'
      : null,
  };
  showAttack(step, attacker, shot, choice);
  if (isHero(attacker)) announce(step, 'heroAboutToAttack', undefined, attacker);
  if (shot.template?.landing) land(step, attacker, shot.template.landing);
  for (const enemy of enemies) {
    step.react('attacked', enemy, { other: attacker });
    if (isHero(enemy)) step.queue(...featWindows([enemy], 'attacked', NO_STAKE));
    else if (bossOf(state, enemy)?.final) step.queue({ kind: 'attack.offerDodge', figureId: enemy.id });
  }
  step.queue(
    { kind: 'attack.gatherDice' },
    { kind: 'attack.roll' },
    { kind: 'attack.end', resumes: interrupted },
  );
}

/** V2.6. If a hero dodges too, the attack still has one re-roll, and it goes to the overlord who pays. */
export function offerBossDodge(step: Step, boss: Figure): void {
  const { state } = step;
  const { attack } = state;
  if (!attack || state.threat < BOSS_TRICK_COST || attack.dodger === 'overlord') return;
  // A hero's dodge has cancelled the aim, and a second dodge would buy nothing.
  if (attack.aimed && attack.dodger !== null) return;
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

export function rollAttack(step: Step, { attack, attacker, arm, victims }: UnderWay): void {
  const { state } = step;
  // A feat may have made a ghost of a victim since the attack was declared.
  const left = victims.filter(
    (victim) =>
      attack.area !== null ||
      shelterOf(groundOf(state), pieceOf(state, attacker), arm.type, pieceOf(state, victim)) !== 'ghost',
  );
  if (left.length === 0) {
    step.log('log.noVictimLeft');
    return;
  }
  attack.aimed ||= aimsByItself(state, attacker, arm);
  if (isHero(attacker) && attacker.potion === 'power') attacker.potion = null;
  step.queue(
    newRoll(
      attacker.side,
      message('roll.attack', { who: nameOf(state, attacker) }),
      arm.ranks.has('unwieldy') ? [...attack.dice, 'stealth'] : withStealth(state, attack.dice, left),
    ),
    { kind: 'attack.offerReroll' },
    { kind: 'attack.offerSpend' },
  );
}

export function endAttack(step: Step, resumes: Attack | null): void {
  const { state } = step;
  const { attack } = state;
  const attacker = figureById(state, attack?.attackerId);
  const type = attacker && armOf(state, attacker, attack?.weapon ?? null).type;
  endBoons(state, (boon, figure) =>
    figure === attacker
      ? type !== undefined && isForAttack(boon, type)
      : boon.lasts === 'defence' && resumes === null,
  );
  state.attack = resumes && { ...resumes };
  if (resumes === null) renewPowers(state, 'attack');
  if (partyMember(state, attacker?.id)) announce(step, 'heroAttacked', undefined, attacker);
}
