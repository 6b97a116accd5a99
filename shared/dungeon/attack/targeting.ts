import type { Message } from '../../core/message.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Template } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import { type Line, Lookout } from '../board/sight.ts';
import type { AttackChoice } from '../effects.ts';
import { cellsOf, enemiesOf, isHero, nameOf, standingFigures } from '../figures/stats.ts';
import { message } from '../messages/index.ts';
import type { DungeonState, Figure } from '../state.ts';
import { type Arm, armInSlot } from './arm.ts';
import { ownBonus } from './bonus.ts';

/** An attack laid on the board. It can be made unless it has a `refusal`. */
export interface Shot {
  arm: Arm;
  victims: Figure[];
  /** The range that the roll must reach. It is 0 where range is ignored. */
  range: number;
  line: Line | null;
  area: Cell[];
  refusal: Message | null;
}

export const isAiming = (figure: Figure): boolean =>
  isHero(figure) ? figure.order?.kind === 'aim' : figure.aiming;

export const lookoutFor = (state: DungeonState, attacker: Figure): Lookout =>
  new Lookout(state, attacker, isAiming(attacker) ? 'aimedAttack' : 'attack');

export function shotAt(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  victim: Figure,
  lookout: Lookout,
): Shot {
  const line = lookout.bestLine(cellsOf(state, attacker), cellsOf(state, victim));
  const isMelee = arm.type === 'melee';
  const reach = isMelee
    ? 1 + ownBonus(state, arm.ranks, { attacker, type: arm.type, victim }).reach
    : Infinity;
  const shot = { arm, victims: [victim], range: isMelee ? 0 : line.range, line, area: [], refusal: null };
  if (line.range <= reach && line.blockedAt === null) return shot;
  const params = { who: nameOf(state, attacker), target: nameOf(state, victim) };
  return { ...shot, refusal: message(line.range > reach ? 'refuse.outOfReach' : 'refuse.noSight', params) };
}

export function templatesOf(state: DungeonState, attacker: Figure, arm: Arm): Template[] {
  return [...arm.ranks].flatMap(
    ([id, rank]) => ABILITIES[id].templates?.({ state, owner: attacker, rank }) ?? [],
  );
}

export function shotOver(state: DungeonState, attacker: Figure, arm: Arm, { cells }: Template): Shot {
  const victims = standingFigures(state).filter(
    (figure) => figure.id !== attacker.id && cellsOf(state, figure).some((cell) => cells.includes(cell)),
  );
  const refusal = victims.length > 0 ? null : message('refuse.noTarget');
  return { arm, victims, range: 0, line: null, area: cells, refusal };
}

/** The shot that a command names, or why there is none. */
export function shotFor(
  state: DungeonState,
  attacker: Figure,
  choice: AttackChoice,
): Shot | { refusal: Message } {
  const arm = armInSlot(state, attacker, choice.weapon);
  if (!arm) return { refusal: message('refuse.noWeapon') };
  if (choice.area) {
    const template = templatesOf(state, attacker, arm).find(({ aim }) => aim === choice.target);
    return template ? shotOver(state, attacker, arm, template) : { refusal: message('refuse.noArea') };
  }
  const victim = enemiesOf(state, attacker).find((enemy) => cellsOf(state, enemy).includes(choice.target));
  if (!victim) return { refusal: message('refuse.noTarget') };
  return shotAt(state, attacker, arm, victim, lookoutFor(state, attacker));
}
