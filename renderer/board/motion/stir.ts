import { flamePicture, hazePicture } from '../art/blows.ts';
import { around, TURN } from '../art/brush.ts';
import { mistPicture } from '../art/fog.ts';
import { hash, hills } from '../art/noise.ts';
import { type Box, cellCentre, cellUnder, contains, grow } from '../geometry.ts';
import { type Light, lightsOn } from '../ground/lights.ts';
import type { MapIndex } from '../map-index.ts';
import type { Piece } from '../stage/piece.ts';

const SWELL_MS = 250;
const FLICKERS_A_SECOND = 7;
/** With a whole large map in view, so many lights and wisps are enough. */
const MOST_STIRRED = 24;

const onGrid = ({ x, y, width, height }: Box): Box => ({
  x: Math.floor(x),
  y: Math.floor(y),
  width: Math.ceil(width) + 1,
  height: Math.ceil(height) + 1,
});

/** Looking for lights goes through every space of its box. */
function middleOf(sight: Box): Box {
  return grow(sight, Math.min(0, (36 - Math.max(sight.width, sight.height)) / 2));
}

/** Torches flicker and fog drifts while something else moves. They add to the still picture, and fade out of it. */
export class Stir {
  private strength = 0;
  private seconds = 0;
  private found: { index: MapIndex; lights: Light[]; fog: number[] } | null = null;

  get isShowing(): boolean {
    return this.strength > 0;
  }

  clear(): void {
    this.strength = 0;
    this.found = null;
  }

  advance(milliseconds: number, isWanted: boolean): void {
    this.seconds += milliseconds / 1000;
    this.strength = Math.min(1, this.strength + (isWanted ? milliseconds : -milliseconds) / SWELL_MS);
    if (this.strength <= 0) this.clear();
  }

  pieces(index: MapIndex, sight: Box): Piece[] {
    if (!this.isShowing) return [];
    if (this.found?.index !== index) {
      const lights = lightsOn(index, onGrid(middleOf(sight))).slice(0, MOST_STIRRED);
      const fog = index.map.fog.filter((cell) => contains(sight, cellCentre(cell))).slice(0, MOST_STIRRED);
      this.found = { index, lights, fog };
    }
    return [
      ...this.found.lights.flatMap((light) => this.flicker(light)),
      ...this.found.fog.map((cell) => this.wisp(cell)),
    ];
  }

  private flicker({ at, colour, isTorch }: Light): Piece[] {
    const swell = hills(this.seconds * FLICKERS_A_SECOND, 0, cellUnder(at));
    const haze = {
      picture: hazePicture(colour),
      at,
      scale: 1 + swell * 0.4,
      alpha: this.strength * swell * 0.35,
    };
    if (!isTorch) return [haze];
    const lean = (swell - 0.5) * 0.7;
    return [
      haze,
      { picture: flamePicture(colour), at, angle: lean, scale: 0.3 + swell * 0.2, alpha: this.strength },
    ];
  }

  private wisp(cell: number): Piece {
    const angle = hash(cell, 6) * TURN + this.seconds * 0.6;
    return {
      picture: mistPicture(cell),
      at: around(cellCentre(cell), angle, 0.25),
      angle,
      alpha: this.strength * 0.4,
    };
  }
}
