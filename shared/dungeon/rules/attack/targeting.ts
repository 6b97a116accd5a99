import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import { isAloft, isCloaked } from '../../board/footing.ts';
import { areAdjacent, gapBetween } from '../../board/ground.ts';
import { type Line, Lookout } from '../../board/sight.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { AttackChoice } from '../../model/effects.ts';
import { type MessageKey, message } from '../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import type { Template } from '../abilities/ability.ts';
import { AREAS } from '../abilities/areas.ts';
import { hasTrait, isImmune } from '../abilities/held.ts';
import {
  cellsOf,
  enemiesOf,
  figureById,
  isHero,
  isSwallowed,
  nameOf,
  standingFigures,
} from '../figures/stats.ts';
import { type Arm, armFor, reachOf } from './arm.ts';

/** What soaring adds to the range of an attack to or from a figure. */
const SOARING_RANGE = 4;

/** An attack laid on the board. It can be made unless it has a `refusal`. */
export interface Shot {
  arm: Arm;
  victims: Figure[];
  /** The range that the roll must reach. It is 0 where range is ignored. */
  range: number;
  line: Line | null;
  template: Template | null;
  refusal: Message | null;
}

export const isAiming = (figure: Figure): boolean =>
  isHero(figure) ? figure.order?.kind === 'aim' : figure.aiming;

export const lookoutFor = (state: DungeonState, attacker: Figure): Lookout =>
  new Lookout(state, attacker, isAiming(attacker) ? 'aimedAttack' : 'attack');

const swallowerOf = (state: DungeonState, figure: Figure): Figure | undefined =>
  isHero(figure) ? figureById(state, figure.inside) : undefined;

/** V6.11: from inside, attacks hit only the swallower. */
export function targetsOf(state: DungeonState, attacker: Figure): Figure[] {
  const swallower = swallowerOf(state, attacker);
  return swallower ? [swallower] : enemiesOf(state, attacker);
}

/** Why a figure is beyond an attack that would otherwise reach it. `centre` is a Blast's (V6.15). */
export function refuseVictim(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  victim: Figure,
  centre?: Cell,
): MessageKey | null {
  if (isSwallowed(attacker)) return null;
  const isMelee = arm.type === 'melee';
  if (isMelee && isAloft(state, victim)) return 'refuse.soaring';
  const cells = cellsOf(state, victim);
  const isBeside = (): boolean => areAdjacent(state, cellsOf(state, attacker), cells);
  if (isMelee && hasTrait(state, victim, 'ghostly') && isBeside()) return 'refuse.ghost';
  if (victim.id === attacker.id || !isCloaked(state, victim) || isBeside()) return null;
  return centre !== undefined && gapBetween([centre], cells) <= 1 ? null : 'refuse.cloaked';
}

function rangeAlong(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  line: Line,
  victims: readonly Figure[],
): number {
  if (arm.type === 'melee') return 0;
  const isHigh =
    (!arm.swoops && isAloft(state, attacker)) || victims.some((victim) => isAloft(state, victim));
  return line.range + (isHigh ? SOARING_RANGE : 0);
}

export function shotAt(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  victim: Figure,
  lookout: Lookout,
): Shot {
  const victims = [victim];
  if (isSwallowed(attacker)) return { arm, victims, range: 0, line: null, template: null, refusal: null };
  const line = lookout.bestLine(cellsOf(state, attacker), cellsOf(state, victim));
  const reason =
    line.range > reachOf(arm)
      ? 'refuse.outOfReach'
      : line.blockedAt !== null
        ? 'refuse.noSight'
        : refuseVictim(state, attacker, arm, victim);
  const refusal = reason && message(reason, { who: nameOf(state, attacker), target: nameOf(state, victim) });
  return {
    arm,
    victims,
    range: rangeAlong(state, attacker, arm, line, victims),
    line,
    template: null,
    refusal,
  };
}

export function victimsUnder(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  ability: AbilityId,
  template: Template,
): Figure[] {
  const { cells, centre, sparesFriends } = template;
  return (
    standingFigures(state)
      // The attacker may be imagined on another space.
      .map((figure) => (figure.id === attacker.id ? attacker : figure))
      .filter((figure) => {
        if (figure === attacker ? centre === undefined : sparesFriends && figure.side === attacker.side)
          return false;
        if (!cellsOf(state, figure).some((cell) => cells.includes(cell))) return false;
        return !isImmune(state, figure, ability) && !refuseVictim(state, attacker, arm, figure, centre);
      })
  );
}

/** Null if that ability's template cannot be laid there. */
export function shotOver(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  ability: AbilityId,
  aim: Cell,
  lookout: Lookout,
): Shot | null {
  const rank = arm.ranks.get(ability);
  const template =
    rank &&
    !isSwallowed(attacker) &&
    AREAS[ability]?.templateAt({ state, owner: attacker, rank }, aim, arm, lookout);
  if (!template) return null;
  const victims = victimsUnder(state, attacker, arm, ability, template);
  const { line = null } = template;
  const range = line ? rangeAlong(state, attacker, arm, line, victims) : 0;
  return {
    arm,
    victims,
    range,
    line,
    template,
    refusal: victims.length > 0 ? null : message('refuse.noTarget'),
  };
}

/** The shot that a command names, or why there is none. */
export function shotFor(
  state: DungeonState,
  attacker: Figure,
  choice: AttackChoice,
): Shot | { refusal: Message } {
  const arm = armFor(state, attacker, choice);
  if (!arm) return { refusal: message(isSwallowed(attacker) ? 'refuse.swallowed' : 'refuse.noWeapon') };
  const lookout = lookoutFor(state, attacker);
  if (choice.area)
    return (
      shotOver(state, attacker, arm, choice.area, choice.target, lookout) ?? {
        refusal: message('refuse.noArea'),
      }
    );
  const victim = targetsOf(state, attacker).find((enemy) => cellsOf(state, enemy).includes(choice.target));
  return victim ? shotAt(state, attacker, arm, victim, lookout) : { refusal: message('refuse.noTarget') };
}
