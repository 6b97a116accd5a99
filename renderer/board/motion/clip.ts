import type { LocalText } from '../../../shared/core/text.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import type { Camera } from '../camera/camera.ts';
import type { Tableau } from '../scene/tableau.ts';
import type { Piece } from '../stage/piece.ts';

/** The motion for one cue. */
export interface Clip {
  /** In milliseconds. */
  length: number;
  /** A lingering clip takes the place of any other of its name. */
  name?: string;
  /** When the next cue may start, if before the end. */
  handOver?: number;
  /** Moves the tableau to a share of the way, from 0 to 1. */
  pose?(share: number): void;
  /** What to draw over the board at that share. */
  effects?(share: number): Piece[];
}

export interface Production {
  tableau: Tableau;
  /** The view that the cues lead to. */
  next: DungeonView;
  words: { miss: string; text(text: LocalText): string };
  camera: Camera;
  /** Plays a clip's effects after so many milliseconds, without holding up the game or the player. */
  linger(clip: Clip, delay?: number): void;
  /** Brings these cells into view. */
  watch(cells: readonly Cell[]): void;
  /** Frames a map that has grown by these cells. */
  widen(cells: readonly Cell[]): void;
}

export const STILL: Clip = { length: 0 };

/** Rises from 0 to 1 and falls back. */
export const arch = (share: number): number => Math.sin(share * Math.PI);
export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
/** Stays at 1, then drops to 0 over the last third. */
export const lateFade = (share: number): number => Math.min(1, (1 - share) * 3);
