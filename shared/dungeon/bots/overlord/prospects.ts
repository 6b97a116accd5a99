import type { Cell } from '../../../grid/cell.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { armsOf, realView } from '../fight/arms.ts';
import { woundsAgainst } from '../fight/forecast.ts';
import { type Reply, replyOf } from '../fight/reply.ts';
import { partyIn } from '../figures.ts';
import { perObject } from '../memo.ts';

/** How one monster matches up against the party, wherever it stands. */
export interface Prospects {
  /** The wounds that it deals in a turn, on the whole. */
  punch: number;
  /** How far from a hero it can strike well. */
  range: number;
  /** The wounds that the whole party would deal to it with one attack each. */
  volley: number;
  /** The wounds that each hero, in party order, could deal to it on some cells. */
  replies: Reply[];
}

const GOOD_SHOT = 2;
/** An attack on an area catches about this many heroes. */
const AREA_VICTIMS = 1.6;
/** A monster that risks less than this share of its life is safe. */
const SAFE_SHARE = 0.25;

function workOut(view: DungeonView, monster: FigureView): Prospects {
  const heroes = partyIn(view);
  const [arm] = armsOf(view, monster);
  const blows = heroes.map((hero) => woundsAgainst(view, monster, hero));
  // It can often pick its victim.
  const blow = (Math.max(0, ...blows) + sumOf(blows, (wounds) => wounds) / Math.max(1, blows.length)) / 2;
  return {
    punch: Math.max(0.2, blow * (arm?.areas.length ? AREA_VICTIMS : 1)),
    range: arm?.reach ?? GOOD_SHOT,
    volley: sumOf(heroes, (hero) => woundsAgainst(view, hero, monster)),
    replies: heroes.map((hero) => replyOf(view, hero, monster)),
  };
}

const knownIn = perObject((_view: DungeonView) => new Map<string, Prospects>());

/** The same for every turn that is imagined from one view. */
export function prospectsOf(view: DungeonView, monster: FigureView): Prospects {
  const real = realView(view);
  const prospects = knownIn(real).get(monster.id) ?? workOut(real, monster);
  knownIn(real).set(monster.id, prospects);
  return prospects;
}

export const dangerOn = ({ replies }: Prospects, cells: readonly Cell[]): number =>
  sumOf(replies, (reply) => reply.inTurn(cells));

export const isSafeOn = (view: DungeonView, monster: FigureView, cells: readonly Cell[]): boolean =>
  dangerOn(prospectsOf(view, monster), cells) <= SAFE_SHARE * monster.life;
