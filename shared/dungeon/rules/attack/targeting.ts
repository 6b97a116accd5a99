import type { Message } from '../../../core/message.ts';
import type { Cell } from '../../../grid/cell.ts';
import { aimAt, rangeOver, shelterOf } from '../../board/aim.ts';
import type { Line, Lookout } from '../../board/sight.ts';
import { groundOf } from '../../board/state-ground.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { AttackChoice } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import type { Template } from '../abilities/ability.ts';
import { AREAS } from '../abilities/areas.ts';
import { hasTrait, isImmune } from '../abilities/held.ts';
import { lookoutOf, pieceOf } from '../board.ts';
import {
  cellsOf,
  enemiesOf,
  figureById,
  isHero,
  isSwallowed,
  nameOf,
  standingFigures,
} from '../figures/stats.ts';
import { type Arm, armFor, deliveryOf } from './arm.ts';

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

/** The attack has Aim with no order, so walking does not lose it. */
export const aimsByItself = (state: DungeonState, attacker: Figure, arm?: Arm): boolean =>
  arm?.ranks.has('aimed') === true || hasTrait(state, attacker, 'aims');

export const lookoutFor = (state: DungeonState, attacker: Figure, arm?: Arm): Lookout =>
  lookoutOf(
    state,
    attacker,
    isAiming(attacker) || aimsByItself(state, attacker, arm) ? 'aimedAttack' : 'attack',
  );

const swallowerOf = (state: DungeonState, figure: Figure): Figure | undefined =>
  isHero(figure) ? figureById(state, figure.inside) : undefined;

/** V6.11: from inside, attacks hit only the swallower. */
export function targetsOf(state: DungeonState, attacker: Figure): Figure[] {
  const swallower = swallowerOf(state, attacker);
  return swallower ? [swallower] : enemiesOf(state, attacker);
}

export function shotAt(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  victim: Figure,
  lookout: Lookout,
): Shot {
  const [from, to] = [pieceOf(state, attacker), pieceOf(state, victim)];
  const { range, line, obstacle } = aimAt(groundOf(state), lookout, from, deliveryOf(arm), to);
  const refusal =
    obstacle &&
    message(`refuse.${obstacle}`, { who: nameOf(state, attacker), target: nameOf(state, victim) });
  return { arm, victims: [victim], range, line, template: null, refusal };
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
        if (isImmune(state, figure, ability)) return false;
        return !shelterOf(
          groundOf(state),
          pieceOf(state, attacker),
          arm.type,
          pieceOf(state, figure),
          centre,
        );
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
  const isAloft = victims.some((victim) => pieceOf(state, victim).soaring);
  const range = line ? rangeOver(line.range, pieceOf(state, attacker), deliveryOf(arm), isAloft) : 0;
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
  const lookout = lookoutFor(state, attacker, arm);
  if (choice.area)
    return (
      shotOver(state, attacker, arm, choice.area, choice.target, lookout) ?? {
        refusal: message('refuse.noArea'),
      }
    );
  const victim = targetsOf(state, attacker).find((enemy) => cellsOf(state, enemy).includes(choice.target));
  return victim ? shotAt(state, attacker, arm, victim, lookout) : { refusal: message('refuse.noTarget') };
}
