import type { Language } from '../../../shared/core/text.ts';
import type { Space } from '../../../shared/relic/content/schema.ts';
import type { Cue, RelicView } from '../../../shared/relic/view/schema.ts';
import { Camera, type Shot } from '../../board/camera/camera.ts';
import { centreOf, gap, grow, type Point } from '../../board/geometry.ts';
import type { Piece } from '../../board/stage/piece.ts';
import { isMotionWelcome, type Show } from '../../board/stage/show.ts';
import { frame } from './counters.ts';
import { Motion } from './motion.ts';
import { cardPieces, playerPieces, reachPieces } from './pieces.ts';
import { arrows, backdrop, boundsOf } from './scenery.ts';
import { tile } from './tiles.ts';

/** Under this many pixels to a space, names cannot be read, and the camera shows one board at a time. */
const LEGIBLE_ZOOM = 48;
const MARGIN = 0.14;
const UNLIT = 0.5;
/** How far from its middle a space can be pointed at. */
const REACH = 0.62;

const isInSol = ({ tier }: Space): boolean => tier === 'sol' || tier === 'palace';

export const spacesIn = ({ spaces, options }: RelicView): Space[] =>
  spaces.filter((space) => options.halls || !isInSol(space));

export interface Marker {
  space: string;
  colour: string;
}

export class RelicScene implements Show<RelicView> {
  readonly camera = new Camera();
  subject: RelicView | null = null;
  private readonly motion = new Motion();
  private readonly listeners = new Set<() => void>();
  private spaces: Space[] = [];
  private language: Language = 'en';
  private pointed: string | null = null;
  private marker: Marker | null = null;

  constructor() {
    this.camera.subscribe(() => this.notify());
  }

  get isMoving(): boolean {
    return this.motion.isMoving || this.camera.isGliding;
  }

  get isBusy(): boolean {
    return this.motion.isBusy;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  show(view: RelicView, cues: readonly Cue[], speed: number): void {
    const isFirst = this.subject === null;
    this.subject = view;
    this.spaces = spacesIn(view);
    this.camera.bounds = boundsOf(this.spaces);
    this.motion.play(isMotionWelcome() ? cues : [], speed);
    if (!this.camera.isZoomChosen) this.camera.moveTo(this.fitting(), !isFirst && isMotionWelcome());
    this.notify();
  }

  mark(language: Language, pointed: string | null, marker: Marker | null): void {
    this.language = language;
    this.pointed = pointed;
    this.marker = marker;
    this.notify();
  }

  spaceAt(onScreen: Point): string | null {
    const point = this.camera.toMap(onScreen);
    const distance = ({ box }: Space): number => gap(centreOf(box), point);
    const near = this.spaces.filter((space) => distance(space) < REACH);
    return near.sort((one, other) => distance(one) - distance(other))[0]?.id ?? null;
  }

  resize(width: number, height: number): void {
    this.camera.resize(width, height);
    if (this.subject && !this.camera.isZoomChosen) this.camera.moveTo(this.fitting());
  }

  fit(): void {
    this.camera.isZoomChosen = false;
    this.glideTo(this.fitting());
  }

  glideTo(shot: Shot): void {
    this.camera.moveTo(shot, isMotionWelcome());
  }

  skip(): void {
    this.motion.skip();
    this.notify();
  }

  advance(milliseconds: number): void {
    const wasBusy = this.isBusy;
    this.camera.advance(milliseconds);
    this.motion.advance(milliseconds);
    if (wasBusy && !this.isBusy) this.notify();
  }

  pieces(): Piece[] {
    const { subject: view, spaces, motion, marker } = this;
    if (!view) return [];
    const { under, over } = reachPieces(view, spaces, this.pointed);
    const lit = view.offers.flatMap(({ space }) => space ?? []);
    const marked = spaces.find(({ id }) => id === marker?.space);
    return [
      ...backdrop(spaces),
      ...under,
      ...spaces.map((space) => ({
        picture: tile(space, this.language),
        at: centreOf(space.box),
        alpha: lit.length === 0 || lit.includes(space.id) ? 1 : UNLIT,
      })),
      ...(marked && marker ? [{ picture: frame(true, marker.colour), at: centreOf(marked.box) }] : []),
      ...arrows(spaces),
      ...spaces.flatMap((space) => cardPieces(view, space, motion)),
      ...playerPieces(view, motion),
      ...over,
    ];
  }

  private shotOf(spaces: Space[]): Shot {
    const box = grow(boundsOf(spaces), MARGIN);
    return {
      ...centreOf(box),
      zoom: Math.min(this.camera.width / box.width, this.camera.height / box.height),
    };
  }

  private fitting(): Shot {
    const whole = this.shotOf(this.spaces);
    if (whole.zoom >= LEGIBLE_ZOOM) return whole;
    const active = this.subject?.players[this.subject.turn?.who ?? 0]?.space;
    const inSol = this.spaces.some((space) => space.id === active && isInSol(space));
    return this.shotOf(this.spaces.filter((space) => isInSol(space) === inSol));
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
