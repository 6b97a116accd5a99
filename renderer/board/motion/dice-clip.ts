import { TURN } from '../art/brush.ts';
import { diePicture } from '../art/die-faces.ts';
import { clearSight } from '../camera/framing.ts';
import { type Box, between, boxOfCells, clamp, contains, grow, type Point } from '../geometry.ts';
import type { Tableau } from '../scene/tableau.ts';
import { arch, type Clip, easeOut, type Production, STILL } from './clip.ts';
import type { CueOf } from './figure-clips.ts';

const TUMBLE_MS = 420;
/** They lie there while play goes on. */
const SHOWN_MS = 2400;
const FADE_MS = 300;
const FACES_SEEN_TUMBLING = 4;
const MOST_IN_A_ROW = 6;
const SPACING = 1.14;
/** A die is never smaller on screen than this, in CSS pixels, however far out the camera is. */
const LEAST_PIXELS = 46;

/** Of the places round the fight that are in sight, the one that covers the fewest figures. */
function landingPlace(tableau: Tableau, fight: Point[], size: Point, sight: Box): Box {
  const [xs, ys] = [fight.map(({ x }) => x), fight.map(({ y }) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const centred = { x: (left + right - size.x) / 2, y: (top + bottom - size.y) / 2 };
  const [above, below] = [top - 1.5 - size.y, bottom + 1.2];
  const corners = [
    ...[above, below, above - 1, below + 1].map((y) => ({ ...centred, y })),
    ...[right + 1.8, left - 1.8 - size.x].map((x) => ({ ...centred, x })),
  ];
  const places = corners.map(({ x, y }) => ({
    x: clamp(x, sight.x + 0.2, sight.x + sight.width - size.x - 0.2),
    y: clamp(y, sight.y + 0.2, sight.y + sight.height - size.y - 0.2),
    width: size.x,
    height: size.y,
  }));
  const covered = (place: Box): number =>
    [...tableau.actors.values()].filter(({ at, figure }) =>
      contains(grow(place, boxOfCells(figure.cells).height / 2), at),
    ).length;
  return places.reduce((best, place) => (covered(place) < covered(best) ? place : best));
}

/** The dice are thrown from whoever is acting, and land by the fight with their real faces up. */
export function rollClip({ dice }: CueOf<'roll'>, production: Production): Clip {
  const { tableau, next, camera } = production;
  const roller = tableau.actors.get((tableau.view.turn ?? next.turn)?.figureId ?? '');
  const hand = tableau.blow?.from ?? roller?.at;
  if (!hand || dice.length === 0) return STILL;

  const scale = Math.max(0.9, LEAST_PIXELS / camera.goal.zoom);
  const pitch = scale * SPACING;
  const rows = Math.ceil(dice.length / MOST_IN_A_ROW);
  const perRow = Math.ceil(dice.length / rows);
  const size = { x: perRow * pitch, y: rows * pitch * 1.1 };
  const place = landingPlace(tableau, [hand, tableau.blow?.to ?? hand], size, clearSight(camera));

  const thrown: Clip = {
    length: SHOWN_MS,
    name: 'dice',
    effects(share) {
      const elapsed = share * SHOWN_MS;
      const flight = Math.min(1, elapsed / TUMBLE_MS);
      const turnsLeft = Math.ceil((1 - easeOut(flight)) * FACES_SEEN_TUMBLING);
      return dice.map(({ die, face }, index) => {
        const rest = {
          x: place.x + ((index % perRow) + 0.5) * pitch,
          y: place.y + (Math.floor(index / perRow) + 0.5) * pitch * 1.1,
        };
        const faces = next.dieFaces[die];
        return {
          picture: diePicture(die, faces[(face + turnsLeft) % faces.length] ?? {}),
          at: between(hand, rest, easeOut(flight)),
          angle: (1 - easeOut(flight)) * TURN * (index % 2 === 0 ? 1 : -1),
          scale: scale * (Math.min(1, 0.4 + flight * 2) + Math.abs(arch(flight * 2)) * 0.3 * (1 - flight)),
          alpha: Math.min(1, (SHOWN_MS - elapsed) / FADE_MS),
        };
      });
    },
  };
  production.linger(thrown);
  return { length: 340 };
}
