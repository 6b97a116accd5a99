import { captionPicture, framePicture } from '../art/marks.ts';
import { IVORY } from '../art/palette.ts';
import { cellCentre } from '../geometry.ts';
import { lateFade } from '../motion/clip.ts';
import { ripple } from '../motion/effects.ts';
import type { Ping } from '../props.ts';
import type { Piece } from '../stage/piece.ts';

const PING_MS = 1800;
const RIPPLES = 3;

/** The spaces that players have just pointed out to one another. */
export class Pings {
  private showing: { ping: Ping; share: number }[] = [];

  get isShowing(): boolean {
    return this.showing.length > 0;
  }

  add(ping: Ping): void {
    this.showing.push({ ping, share: 0 });
  }

  advance(milliseconds: number): void {
    for (const shown of this.showing) shown.share += milliseconds / PING_MS;
    this.showing = this.showing.filter(({ share }) => share < 1);
  }

  pieces(withMotion: boolean): Piece[] {
    return this.showing.flatMap(({ ping: { cell, colour = IVORY, name }, share }) => {
      const at = cellCentre(cell);
      const alpha = withMotion ? lateFade(share) : 1;
      return [
        { picture: framePicture(1, 1, colour), at, alpha },
        ripple(at, colour, 1.6, withMotion ? (share * RIPPLES) % 1 : 0.2),
        ...(name
          ? [{ picture: captionPicture(name, 0.42, colour), at: { x: at.x, y: at.y - 0.85 }, alpha }]
          : []),
      ];
    });
  }
}
