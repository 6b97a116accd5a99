import type { Picture } from '../art/brush.ts';
import type { Camera, Shot } from '../camera/camera.ts';
import type { Piece } from './piece.ts';

/** Whatever a stage can draw: a game, or a draft in the editor. */
export interface Show<Subject = unknown> {
  readonly camera: Camera;
  /** What the pieces stand for, or null while pictures of it are still awaited. */
  readonly subject: Subject | null;
  readonly isMoving: boolean;
  /** Something is still being drawn that nobody need wait for. */
  readonly isLingering?: boolean;
  /** Calls back whenever the picture has changed. */
  subscribe(listener: () => void): () => void;
  resize(width: number, height: number): void;
  glideTo(shot: Shot): void;
  advance(milliseconds: number): void;
  pieces(): Piece[];
  /** The slow pictures that a pan would bring into sight, the nearest first. */
  nearby?(): Iterable<Picture>;
}

export const isMotionWelcome = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;
