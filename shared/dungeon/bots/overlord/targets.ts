import type { DungeonView, FigureView } from '../../view/schema.ts';
import type { Scene } from '../chart/scene.ts';
import { sumOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import { type Forecast, shareOfKill, woundsAgainst } from '../fight/forecast.ts';
import type { Appraise } from '../fight/strikes.ts';
import { gap, monstersIn, partyIn, tokensOn } from '../figures.ts';
import type { Skills } from './skills.ts';
import { zealFor } from './temperament.ts';

/** Worths are in wounds, roughly. This is what any hero's fall is worth, whatever the hero's weapon. */
const FALL_WORTH = 8;
const FRIEND_WORTH = 6;
const BOSS_WORTH = 25;
const BROKEN_ORDER_WORTH = {
  revive: 3,
  guard: 1,
  aim: 0.4,
  rest: 0.4,
  searchTraps: 0.1,
  searchPassages: 0.1,
  dodge: -0.4,
};
/** Even an attack that cannot wound may roll threat. */
const ANY_ATTACK = 0.2;
const FALL = { wounds: 0.9, kill: 0.3, healing: 10 };
const PER_WOUND_SPARED = 0.6;
/** How much more the hero is worth on whom a plan is bent. */
const FOCUS = 1.8;
/** Hard's worths: of any hero, of one who deals an even share of the party's wounds, and the factor for one who can be felled now. */
const PLANNED_WORTH = { any: 6, evenShare: 14, canFall: 2 };
/** A wound to a hero who kneels by the fallen keeps two heroes out of the fight. */
const SPOILED_REVIVAL = 10;

/** The heroes lose, or cannot win, without this escort. */
export function isVital(view: DungeonView, figure: FigureView): boolean {
  if (!figure.escort) return false;
  return view.objectives.some(
    ({ done, kind, figureId }) =>
      !done && (figureId === figure.id || (kind === 'holdOut' && figure.speed === 0)),
  );
}

/** The wounds that the monsters yet to act could add. */
function helpAgainst({ view, actor }: Scene, target: FigureView): number {
  const helpers = monstersIn(view).filter(
    (monster) =>
      monster !== actor &&
      !monster.done &&
      gap(monster.cells, target.cells) <= monster.speed + (isShooter(view, monster) ? 3 : 1),
  );
  return sumOf(helpers, (monster) => woundsAgainst(view, monster, target));
}

function worthOf(scene: Scene, target: FigureView, skills: Skills): number {
  const { view, actor } = scene;
  if (target.side === 'overlord') return target.rank === 'boss' ? -BOSS_WORTH : -FRIEND_WORTH;
  if (skills.quarryId !== undefined && target.id !== skills.quarryId) return 0;
  if (target.escort) return isVital(view, target) ? 2 * FALL_WORTH * partyIn(view).length : FALL_WORTH / 2;
  if (!skills.coordinates) return 2 * FALL_WORTH;
  const canFall = helpAgainst(scene, target) + woundsAgainst(view, actor, target) >= target.life;
  const blow = woundsAgainst(view, target, actor);
  if (!skills.plans) return (FALL_WORTH + 2 * blow) * (canFall ? 1.5 : 1);
  const party = partyIn(view);
  const meanBlow =
    Math.max(
      0.1,
      sumOf(party, (hero) => woundsAgainst(view, hero, actor)),
    ) / party.length;
  return (
    (PLANNED_WORTH.any + (PLANNED_WORTH.evenShare * blow) / meanBlow) * (canFall ? PLANNED_WORTH.canFall : 1)
  );
}

/** What a hit is worth beyond its wounds, if it costs the hero attacks. A second token adds little. */
function hobblingOf({ view, actor }: Scene, target: FigureView): number {
  const gives = (token: 'stun' | 'web' | 'daze'): boolean =>
    tokensOn(target, token) === 0 && actor.abilities.some(({ id }) => id === token);
  const attacksLost =
    Number(gives('stun')) + (gives('web') && !isShooter(view, target) ? 1 : 0) + (gives('daze') ? 0.3 : 0);
  return attacksLost === 0 ? 0 : attacksLost * PER_WOUND_SPARED * woundsAgainst(view, target, actor);
}

/** As `shareOfKill`, allowing for the life that potions will give back. Wounds count for more, and frailty for less. */
const shareOfFall = ({ wounds, kill }: Forecast, { life }: FigureView): number =>
  (FALL.wounds * wounds) / (life + FALL.healing) + FALL.kill * kill;

function keennessOn(scene: Scene, target: FigureView, { focusId, heedsTemperament }: Skills): number {
  if (target.side === 'overlord') return 1;
  return (target.id === focusId ? FOCUS : 1) * (heedsTemperament ? zealFor(scene, target) : 1);
}

/** Wounds count for more on a target with few left, which is what makes the monsters gang up. */
export function appraiserFor(scene: Scene, skills: Skills): Appraise {
  if (!skills.focuses)
    return (target, { hit }) => hit * Math.max(1, 20 - gap(scene.actor.cells, target.cells));
  const worths = new Map<FigureView, number>();
  return (target, odds) => {
    const worth = worths.get(target) ?? worthOf(scene, target, skills) * keennessOn(scene, target, skills);
    worths.set(target, worth);
    const order = skills.coordinates && target.side === 'heroes' && target.order;
    const broken =
      order && (order === 'revive' && skills.plans ? SPOILED_REVIVAL : BROKEN_ORDER_WORTH[order]);
    const spoils = broken ? broken * Math.min(odds.hit, odds.wounds) : 0;
    const isPlanned = skills.plans && target.side === 'heroes';
    const harm = isPlanned
      ? worth * shareOfFall(odds, target) + odds.hit * hobblingOf(scene, target)
      : worth * shareOfKill(odds, target);
    return harm + spoils + (worth > 0 ? ANY_ATTACK * odds.hit : 0);
  };
}
