import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Lookout } from '../../board/sight.ts';
import type { AbilityId, AttackType } from '../../model/content/vocabulary.ts';
import type { AttackChoice, Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Figure } from '../../model/state.ts';
import { AREAS } from '../abilities/areas.ts';
import { cellsOf, nameOf } from '../figures/stats.ts';
import { type Arm, armsOf, type Wielded } from './arm.ts';
import { type Odds, oddsOf } from './odds.ts';
import { lookoutFor, type Shot, shotAt, shotOver, targetsOf } from './targeting.ts';

const TYPE_ICONS: Record<AttackType, string> = {
  melee: 'crossed-swords',
  ranged: 'high-shot',
  magic: 'magic-swirl',
};

const AREA_ICONS: Partial<Record<AbilityId, string>> = {
  blast: 'bright-explosion',
  bolt: 'focused-lightning',
  breath: 'dragon-breath',
  fork: 'trident',
  nova: 'sonic-shout',
  leap: 'jump-across',
  sweep: 'sword-spin',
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

/** A plain attack on each enemy, refused or not. */
export function singleShots(
  state: DungeonState,
  attacker: Figure,
  { choice, arm }: Wielded,
  lookout: Lookout,
): Aimed[] {
  return targetsOf(state, attacker).map((victim) => {
    const shot = shotAt(state, attacker, arm, victim, lookout);
    return { attacker, victim, choice: { ...choice, target: shot.line?.to ?? victim.place.cell }, shot };
  });
}

/** Of the ways to lay one ability's template, the shortest in range for each different group that it catches. */
function distinctShots(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  ability: AbilityId,
  lookout: Lookout,
): { target: Cell; shot: Shot }[] {
  const byGroup = new Map<string, { target: Cell; shot: Shot }>();
  const rank = arm.ranks.get(ability) ?? 0;
  for (const target of AREAS[ability]?.aims({ state, owner: attacker, rank }) ?? []) {
    const shot = shotOver(state, attacker, arm, ability, target, lookout);
    if (!shot || shot.refusal) continue;
    const group = `${shot.victims.map(({ id }) => id)}:${shot.template?.landing?.cell}`;
    if (shot.range < (byGroup.get(group)?.shot.range ?? Infinity)) byGroup.set(group, { target, shot });
  }
  return [...byGroup.values()];
}

/** A sweep at one enemy is only a plain attack. */
const isWorthNaming = ({ arm, victims, template }: Shot): boolean =>
  victims.length > 1 || arm.type !== 'melee' || template?.landing !== undefined;

/** Each area attack that catches a different group, once for each enemy in it. */
export function areaShots(
  state: DungeonState,
  attacker: Figure,
  { choice, arm }: Wielded,
  lookout: Lookout,
): Aimed[] {
  const areas = [...arm.ranks.keys()].filter((id) => AREAS[id]);
  return areas.flatMap((area) =>
    distinctShots(state, attacker, arm, area, lookout)
      .filter(({ shot }) => isWorthNaming(shot))
      .flatMap(({ target, shot }) =>
        shot.victims
          .filter(({ side }) => side !== attacker.side)
          .map((victim) => ({ attacker, victim, choice: { ...choice, target, area }, shot })),
      ),
  );
}

function labelOf(state: DungeonState, { attacker, victim, choice, shot }: Aimed): Message {
  const target = nameOf(state, victim);
  const swoop = String(choice.swoop === true);
  if (choice.area) {
    const friends = shot.victims.filter(({ side }) => side === attacker.side).length;
    return message('offer.areaAttack', {
      area: choice.area,
      enemies: shot.victims.length - friends,
      friends,
      swoop,
    });
  }
  const { item, id, type } = shot.arm;
  if (item) return message('offer.attackWith', { target, item: item.name });
  if (id !== null) return message('offer.attackAs', { target, type });
  return message(choice.swoop ? 'offer.swoop' : 'offer.attack', { target });
}

export function describeShot(state: DungeonState, aimed: Aimed): Omit<AttackOption, 'odds'> {
  const { arm } = aimed.shot;
  const icon = (aimed.choice.area && AREA_ICONS[aimed.choice.area]) ?? arm.item?.icon ?? TYPE_ICONS[arm.type];
  return { ...aimed, label: labelOf(state, aimed), icon, cells: cellsOf(state, aimed.victim) };
}

export function weighShot(state: DungeonState, aimed: Aimed): AttackOption {
  return { ...describeShot(state, aimed), odds: oddsOf(state, aimed.attacker, aimed.shot, aimed.victim) };
}

/** Every attack that a figure could make from where it stands. */
export function possibleShots(
  state: DungeonState,
  attacker: Figure,
  arms = armsOf(state, attacker),
): Aimed[] {
  return arms
    .flatMap((wielded) => {
      const lookout = lookoutFor(state, attacker, wielded.arm);
      return [
        ...singleShots(state, attacker, wielded, lookout),
        ...areaShots(state, attacker, wielded, lookout),
      ];
    })
    .filter(({ shot }) => !shot.refusal);
}

/** With their odds, the most promising first. */
export function weighShots(state: DungeonState, shots: readonly Aimed[]): AttackOption[] {
  return shots
    .map((aimed) => weighShot(state, aimed))
    .sort((a, b) => b.odds.kill - a.odds.kill || b.odds.wounds - a.odds.wounds);
}

/** An attack as the answer to a question. */
export function strikeChoice(
  { label, icon, cells, victim, shot, odds }: AttackOption,
  effects: Effect[],
): Choice {
  return {
    label,
    icon,
    cells,
    detail: message('detail.odds', { hit: odds.hit, kill: odds.kill }),
    figureId: victim.id,
    victims: shot.victims.map(({ id }) => id),
    ...(shot.template && { area: shot.template.cells }),
    effects,
  };
}
