import { byId } from '../../../shared/relic/content/lookup.ts';
import type { Space } from '../../../shared/relic/content/schema.ts';
import type { PlayerView, RelicView } from '../../../shared/relic/view/schema.ts';
import { smooth } from '../../board/art/noise.ts';
import { between, centreOf, type Point } from '../../board/geometry.ts';
import type { Piece } from '../../board/stage/piece.ts';
import { upTo } from '../../ui/positioned.ts';
import { LIT, STATS, type StatName } from '../look.ts';
import { badge, CHIP, chip, floater, frame, halo, imperiumToken, pawn } from './counters.ts';
import type { Motion } from './motion.ts';

const MOST_CHIPS = 3;
const RISKY_ODDS = 0.5;

export function cardPieces(view: RelicView, { id, box }: Space, motion: Motion): Piece[] {
  const cards = (view.lying[id] ?? []).flatMap((card) => view.cards[card] ?? []);
  const dealing = motion.playing('deal').filter(({ cue }) => cue.space === id);
  const shown = cards.slice(0, MOST_CHIPS);
  const middle = centreOf(box);
  const pitch = shown.length < MOST_CHIPS ? CHIP.width + 0.02 : 0.26;
  const pieces = shown.map((card, index): Piece => {
    const landed = smooth(Math.max(0, dealing[index - cards.length + dealing.length]?.progress ?? 1));
    const at = { x: middle.x + 0.04 + (index - (shown.length - 1) / 2) * pitch, y: middle.y - 0.04 };
    return { picture: chip(card), at, alpha: landed, scale: 2 - landed };
  });
  if (cards.length > MOST_CHIPS) {
    const picture = badge(`+${cards.length - MOST_CHIPS}`, '#fff');
    pieces.push({ picture, at: { x: middle.x + 0.32, y: middle.y + 0.24 }, scale: 0.8 });
  }
  for (const token of upTo(view.tokens[id] ?? 0)) {
    pieces.push({ picture: imperiumToken, at: { x: middle.x + 0.33, y: box.y + 0.2 + token * 0.19 } });
  }
  return pieces;
}

/** Pieces stand along the top of their space, from the right. */
function standing(view: RelicView, player: PlayerView, spaceId: string): Point {
  const { box } = byId(view.spaces, spaceId);
  const others = view.players.filter(({ space }) => space === spaceId);
  const rank = Math.max(0, others.indexOf(player));
  return { x: box.x + 0.8 - rank * Math.min(0.36, 0.62 / Math.max(1, others.length - 1)), y: box.y + 0.2 };
}

function placeOf(view: RelicView, player: PlayerView, motion: Motion): Point | null {
  const walk = motion.playing('move').find(({ cue }) => cue.who === player.id);
  if (!walk) return player.space ? standing(view, player, player.space) : null;
  const stops = walk.cue.path.map((space) => standing(view, player, space));
  const travelled = smooth(Math.max(0, walk.progress)) * (stops.length - 1);
  const [from, to] = stops.slice(Math.floor(travelled));
  return from ? between(from, to ?? from, travelled % 1) : null;
}

export function playerPieces(view: RelicView, motion: Motion): Piece[] {
  const activeLast = view.players.toSorted(
    (a, b) => Number(a.id === view.turn?.who) - Number(b.id === view.turn?.who),
  );
  return activeLast.flatMap((player) => {
    const at = placeOf(view, player, motion);
    const sheet = view.sheets[player.sheet ?? ''];
    if (!at || !sheet) return [];
    const floats = motion
      .playing('change')
      .filter(({ cue, progress }) => cue.who === player.id && progress >= 0);
    return [
      ...(player.id === view.turn?.who ? [{ picture: halo, at }] : []),
      { picture: pawn(sheet.icon, player.colour, player.role === 'nemesis'), at },
      ...floats.map(({ cue, progress }) => {
        const { icon, colour } = STATS[cue.what as StatName];
        const risen = { x: at.x - 0.2, y: at.y + 0.45 - progress * 0.7 };
        return { picture: floater(icon, cue.n, colour), at: risen, alpha: Math.min(1, 3 * (1 - progress)) };
      }),
    ];
  });
}

/** Lights the spaces in reach. The one pointed at shows its way there, step by step. */
export function reachPieces(
  view: RelicView,
  spaces: readonly Space[],
  pointed: string | null,
): { under: Piece[]; over: Piece[] } {
  const offers = view.offers.filter(({ space }) => space);
  const under: Piece[] = [];
  const over: Piece[] = [];
  for (const { id, box } of offers.length > 0 ? spaces : []) {
    const offer = offers.find(({ space }) => space === id);
    const at = centreOf(box);
    if (!offer) continue;
    under.push({ picture: frame(id === pointed), at });
    const above = { x: at.x, y: box.y - 0.02 };
    if (offer.cost)
      over.push({
        picture: floater(STATS.influence.icon, -offer.cost, STATS.influence.colour),
        at: above,
        scale: 0.8,
      });
    if (offer.odds === undefined) continue;
    const picture = badge(`${Math.round(offer.odds * 100)}%`, offer.odds < RISKY_ODDS ? '#ff9b90' : LIT);
    over.push({ picture, at: above, scale: 1.1 });
  }
  const path = offers.find(({ space }) => space === pointed)?.path ?? [];
  for (const [index, id] of path.slice(0, -1).entries()) {
    over.push({
      picture: badge(String(index + 1), LIT),
      at: centreOf(byId(view.spaces, id).box),
      scale: 1.3,
    });
  }
  return { under, over };
}
