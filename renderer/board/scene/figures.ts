import { badgesPicture } from '../art/badges.ts';
import { themeColour } from '../art/palette.ts';
import { secretFrame } from '../art/secret.ts';
import { haloPicture, tokenPicture } from '../art/tokens.ts';
import { boxOfCells } from '../geometry.ts';
import type { Piece } from '../stage/piece.ts';
import type { Actor, Tableau } from './tableau.ts';

const isDown = ({ figure, life }: Actor): boolean => figure.side === 'heroes' && life <= 0;

function underlay({ figure, at, alpha, scale }: Actor, isActive: boolean): Piece[] {
  const { width, height } = boxOfCells(figure.cells);
  if (figure.hidden) return [{ picture: secretFrame(width, height), at }];
  return isActive ? [{ picture: haloPicture(width, height, themeColour('gold')), at, alpha, scale }] : [];
}

function token(actor: Actor): Piece {
  const { figure, at, alpha, scale } = actor;
  return { picture: tokenPicture(figure, isDown(actor)), at, alpha, scale: figure.hidden ? 0.84 : scale };
}

function badges({ figure, life, at, alpha }: Actor): Piece[] {
  return figure.hidden ? [] : [{ picture: badgesPicture(figure, life), at, alpha }];
}

/** The fallen lie underneath, the active figure is on top, and no token covers another's badges. */
export function figurePieces({ actors, view }: Tableau): Piece[] {
  const isActive = ({ figure }: Actor): boolean => figure.id === view.turn?.figureId;
  const height = (actor: Actor): number => Number(isActive(actor)) - Number(isDown(actor));
  // Having played matters only while one's own side is still playing.
  const shown = (actor: Actor): Actor =>
    actor.figure.side === view.phase ? actor : { ...actor, figure: { ...actor.figure, done: false } };
  const stacked = [...actors.values()].map(shown).sort((a, b) => height(a) - height(b));
  return [
    ...stacked.flatMap((actor) => underlay(actor, isActive(actor))),
    ...stacked.map(token),
    ...stacked.flatMap(badges),
  ];
}
