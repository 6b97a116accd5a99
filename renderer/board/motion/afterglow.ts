import type { Piece } from '../stage/piece.ts';
import type { Clip } from './clip.ts';

/** Effects that play on over the board after their step, while the next one is already being chosen or played. */
export class Afterglow {
  private showing: { clip: Clip; elapsed: number }[] = [];

  get isShowing(): boolean {
    return this.showing.length > 0;
  }

  add(clip: Clip, delay = 0): void {
    if (clip.name) this.showing = this.showing.filter((shown) => shown.clip.name !== clip.name);
    this.showing.push({ clip, elapsed: -delay });
  }

  clear(): void {
    this.showing = [];
  }

  advance(milliseconds: number): void {
    for (const shown of this.showing) shown.elapsed += milliseconds;
    this.showing = this.showing.filter(({ clip, elapsed }) => elapsed < clip.length);
  }

  pieces(): Piece[] {
    return this.showing.flatMap(({ clip, elapsed }) =>
      elapsed < 0 ? [] : (clip.effects?.(elapsed / clip.length) ?? []),
    );
  }
}
