import { badgesPicture } from '../art/badges.ts';
import { remainsPicture } from '../art/blows.ts';
import { CHAIN_LINK, SOARING_SHADOW } from '../art/marks.ts';
import { objectPicture } from '../art/objects.ts';
import { themeColour } from '../art/palette.ts';
import type { Photos } from '../art/photos.ts';
import { secretFrame } from '../art/secret.ts';
import { familiarPicture, haloPicture, tokenPicture } from '../art/tokens.ts';
import { baseCentre, between, boxOfCells, gap, heading, type Point } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import type { Actor, Tableau } from './tableau.ts';

const SOARING_LIFT = 0.16;
const SWALLOWED_SCALE = 0.62;
/** A hero whom a power has taken off the map leaves a trace where it will come back. */
const AWAY_ALPHA = 0.35;
const BOSS_SPILL = 0.3;
const LINK_LENGTH = 0.13;

const isDown = ({ figure, life }: Actor): boolean => figure.side === 'heroes' && life <= 0;
const moved = ({ x, y }: Point, dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });

/** One that soars is lifted off its base, and one that is swallowed shows small, in the belly of its monster. */
function posed(actor: Actor, actors: Tableau['actors']): Actor {
  const { figure, at, scale } = actor;
  if (figure.inside === figure.id)
    return { ...actor, alpha: actor.alpha * AWAY_ALPHA, scale: SWALLOWED_SCALE };
  const swallower = actors.get(figure.inside ?? '');
  if (swallower) {
    const belly = moved(swallower.at, 0, boxOfCells(swallower.figure.cells).height / 2 - 0.55);
    return {
      ...actor,
      figure: { ...figure, cells: figure.cells.slice(0, 1) },
      at: belly,
      scale: SWALLOWED_SCALE,
    };
  }
  return figure.soaring
    ? { ...actor, at: moved(at, -SOARING_LIFT / 2, -SOARING_LIFT), scale: scale * 0.94 }
    : actor;
}

function underlay({ figure, at, alpha, scale }: Actor, isActive: boolean): Piece[] {
  const { width, height } = boxOfCells(figure.cells);
  if (figure.hidden) return [{ picture: secretFrame(width, height), at }];
  const shadow = {
    picture: SOARING_SHADOW,
    at: moved(at, 0.26, 0.42),
    alpha,
    scale: height,
    stretch: width / height,
  };
  const halo = { picture: haloPicture(width, height, themeColour('gold')), at, alpha, scale };
  return [...(figure.soaring ? [shadow] : []), ...(isActive ? [halo] : [])];
}

/** A boss spills over the edges of its base. */
function stature({ rank, cells }: Actor['figure']): number {
  return rank === 'boss' ? 1 + BOSS_SPILL / boxOfCells(cells).width : 1;
}

function token(actor: Actor, photos: Photos): Piece {
  const { figure, at, alpha, scale } = actor;
  const picture = tokenPicture(figure, isDown(actor), photos.get(figure.picture));
  return { picture, at, alpha, scale: figure.hidden ? 0.84 : scale * stature(figure) };
}

function badges({ figure, life, at, alpha }: Actor): Piece[] {
  const scale = figure.inside ? SWALLOWED_SCALE : 1;
  return figure.hidden ? [] : [{ picture: badgesPicture(figure, life), at, alpha, scale }];
}

/** A chain from a grappled figure's rim to that of each one that holds it. */
function chains({ figure, at }: Actor, actors: Tableau['actors']): Piece[] {
  return figure.heldBy.flatMap((id) => {
    const holder = actors.get(id);
    if (!holder) return [];
    const length = gap(at, holder.at);
    const count = Math.max(3, Math.round((Math.min(length, 1.5) - 0.5) / LINK_LENGTH));
    return Array.from({ length: count }, (_, link) => ({
      picture: CHAIN_LINK,
      at: between(at, holder.at, (0.3 + link * LINK_LENGTH) / Math.max(length, 1)),
      angle: heading(at, holder.at),
    }));
  });
}

export function remainsPieces({ remains }: Tableau): Piece[] {
  return remains.map(({ family, icon, cells }) => ({
    picture: remainsPicture(family, icon, cells[0] ?? 0),
    at: baseCentre(cells),
    scale: Math.sqrt(cells.length),
  }));
}

/** A familiar shares its space, so it keeps to a corner. */
function familiarPieces({ familiars }: Tableau): Piece[] {
  return [...familiars.values()].map(({ icon, colour, at }) => ({
    picture: familiarPicture(icon, colour),
    at: moved(at, -0.27, 0.16),
  }));
}

/** A carried object shows small, in its carrier's hands. */
function carriedPieces({ actors, view }: Tableau): Piece[] {
  return (view.map.objects ?? []).flatMap((object) => {
    const carrier = actors.get(object.carrierId ?? '');
    return carrier ? [{ picture: objectPicture(object), at: moved(carrier.at, 0.3, 0.12), scale: 0.6 }] : [];
  });
}

/** The fallen lie underneath, the active figure is on top, and no token covers another's badges. */
export function figurePieces(tableau: Tableau, photos: Photos): Piece[] {
  const { actors, view } = tableau;
  const isActive = ({ figure }: Actor): boolean => figure.id === view.turn?.figureId;
  const height = (actor: Actor): number =>
    Number(isActive(actor)) -
    Number(isDown(actor)) +
    (actor.figure.soaring ? 2 : 0) +
    (actor.figure.inside ? 4 : 0);
  // Having played matters only while one's own side is still playing.
  const shown = (actor: Actor): Actor =>
    actor.figure.side === view.phase ? actor : { ...actor, figure: { ...actor.figure, done: false } };
  const stacked = [...actors.values()]
    .map((actor) => posed(shown(actor), actors))
    .sort((a, b) => height(a) - height(b));
  return [
    ...stacked.flatMap((actor) => underlay(actor, isActive(actor))),
    ...stacked.map((actor) => token(actor, photos)),
    ...stacked.flatMap((actor) => chains(actor, actors)),
    ...stacked.flatMap(badges),
    ...carriedPieces(tableau),
    ...familiarPieces(tableau),
  ];
}
