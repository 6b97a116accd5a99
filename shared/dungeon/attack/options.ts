import type { AttackType } from '../../content/vocabulary.ts';
import type { Message } from '../../core/message.ts';
import type { Cell } from '../../grid/cell.ts';
import type { AttackChoice } from '../effects.ts';
import { cellsOf, enemiesOf, nameOf } from '../figures/stats.ts';
import { message } from '../messages/index.ts';
import type { DungeonState, Figure } from '../state.ts';
import { type Arm, armInSlot, weaponSlots } from './arm.ts';
import { type Odds, oddsOf } from './odds.ts';
import { lookoutFor, type Shot, shotAt, shotOver, templatesOf } from './targeting.ts';

const TYPE_ICONS: Record<AttackType, string> = {
  melee: 'crossed-swords',
  ranged: 'high-shot',
  magic: 'magic-swirl',
};

/** A shot, as a command names it, at the enemy on whom it is offered. */
export interface Aimed {
  attacker: Figure;
  victim: Figure;
  choice: AttackChoice;
  shot: Shot;
}

export interface AttackOption extends Aimed {
  label: Message;
  icon: string;
  cells: Cell[];
  odds: Odds;
}

export interface Wielded {
  weapon: number | null;
  arm: Arm;
}

export function armsOf(state: DungeonState, attacker: Figure): Wielded[] {
  return weaponSlots(state, attacker).flatMap((weapon) => {
    const arm = armInSlot(state, attacker, weapon);
    return arm ? [{ weapon, arm }] : [];
  });
}

/** A plain attack on each enemy, refused or not. */
export function singleShots(state: DungeonState, attacker: Figure, { weapon, arm }: Wielded): Aimed[] {
  const lookout = lookoutFor(state, attacker);
  return enemiesOf(state, attacker).map((victim) => ({
    attacker,
    victim,
    choice: { target: victim.place.cell, weapon, area: undefined },
    shot: shotAt(state, attacker, arm, victim, lookout),
  }));
}

/** Each area attack that catches a different group, once for each enemy in it. */
export function areaShots(state: DungeonState, attacker: Figure, { weapon, arm }: Wielded): Aimed[] {
  const groups = new Set<string>();
  return templatesOf(state, attacker, arm).flatMap((template) => {
    const shot = shotOver(state, attacker, arm, template);
    const group = shot.victims.map(({ id }) => id).join();
    if (groups.has(group)) return [];
    groups.add(group);
    const choice = { target: template.aim, weapon, area: 'breath' as const };
    return shot.victims
      .filter(({ side }) => side !== attacker.side)
      .map((victim) => ({ attacker, victim, choice, shot }));
  });
}

function labelOf(state: DungeonState, { attacker, victim, choice, shot }: Aimed): Message {
  const target = nameOf(state, victim);
  if (choice.area) {
    const friends = shot.victims.filter(({ side }) => side === attacker.side).length;
    return message('offer.areaAttack', { enemies: shot.victims.length - friends, friends });
  }
  const { item } = shot.arm;
  return item
    ? message('offer.attackWith', { target, item: item.name })
    : message('offer.attack', { target });
}

export function describeShot(state: DungeonState, aimed: Aimed): Omit<AttackOption, 'odds'> {
  const { arm } = aimed.shot;
  const icon = aimed.choice.area ? 'dragon-breath' : (arm.item?.icon ?? TYPE_ICONS[arm.type]);
  return { ...aimed, label: labelOf(state, aimed), icon, cells: cellsOf(state, aimed.victim) };
}

export function weighShot(state: DungeonState, aimed: Aimed): AttackOption {
  return { ...describeShot(state, aimed), odds: oddsOf(state, aimed.attacker, aimed.shot, aimed.victim) };
}

/** Every attack that a figure could make from where it stands, the most promising first. */
export function attackOptions(state: DungeonState, attacker: Figure): AttackOption[] {
  return armsOf(state, attacker)
    .flatMap((wielded) => [...singleShots(state, attacker, wielded), ...areaShots(state, attacker, wielded)])
    .filter(({ shot }) => !shot.refusal)
    .map((aimed) => weighShot(state, aimed))
    .sort((a, b) => b.odds.kill - a.odds.kill || b.odds.wounds - a.odds.wounds);
}
