import type { Picture } from '../art/brush.ts';
import { draftOf } from '../ground/draft.ts';
import type { Piece } from '../stage/piece.ts';
import type { GroundPiece } from './ground.ts';

/** Steps may follow one another faster than their ground is painted. */
const REMEMBERED = 3;

let draftCount = 0;

interface Shown {
  ground: GroundPiece;
  piece: Piece;
}

/** The latest of the earlier patches that is still painted, and over it a draft of what has changed since. */
function standInFor({ patch }: GroundPiece, earlier: readonly GroundPiece[]): NonNullable<Piece['standIn']> {
  const drafts = new Map<GroundPiece | undefined, Picture>();
  return (isPainted) => {
    const under = earlier.find(({ picture }) => isPainted(picture));
    const draft = drafts.get(under) ?? draftOf(String(draftCount++), patch, under?.patch ?? null);
    drafts.set(under, draft);
    return under ? [under.picture, draft] : [draft];
  };
}

/** Gives each patch of ground something quick to show while a worker paints it, so that no frame waits for a new room. */
export class Drafts {
  /** What each square has shown, the latest first. */
  private readonly shown = new Map<string, Shown[]>();
  private isFirstFrame = true;

  /** The next frame is painted in full, and shows nothing of the earlier ones. */
  startAfresh(): void {
    this.shown.clear();
    this.isFirstFrame = true;
  }

  over(pieces: readonly GroundPiece[]): Piece[] {
    const drafted = pieces.map((piece) => this.withStandIn(piece));
    if (!this.isFirstFrame) return drafted;
    this.isFirstFrame = false;
    return [...pieces];
  }

  private withStandIn(ground: GroundPiece): Piece {
    if (!ground.picture.paintAway) return ground;
    const place = `${ground.at.x} ${ground.at.y}`;
    const shown = this.shown.get(place) ?? [];
    const known = shown.find((each) => each.ground.picture.key === ground.picture.key);
    if (known && known === shown[0]) return known.piece;
    const others = shown.filter((each) => each !== known);
    const earlier = others.map((each) => each.ground);
    const piece = { ...ground, standIn: standInFor(ground, earlier) };
    this.shown.set(place, [{ ground, piece }, ...others].slice(0, REMEMBERED));
    return piece;
  }
}
