import type { Cue } from '../../../shared/dungeon/model/events.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import type { Picture } from '../art/brush.ts';
import { Photos } from '../art/photos.ts';
import { shadePiece } from '../art/regions.ts';
import { Camera, type Shot } from '../camera/camera.ts';
import { fitting, following, framing, subjectOf, surroundings } from '../camera/framing.ts';
import { boxOfCells, centreOf, grow } from '../geometry.ts';
import type { Backdrop, Backdrops } from '../ground/backdrop.ts';
import type { MapIndex } from '../map-index.ts';
import { Afterglow } from '../motion/afterglow.ts';
import type { Clip, Production } from '../motion/clip.ts';
import { Playback } from '../motion/playback.ts';
import { Stir } from '../motion/stir.ts';
import type { Ping } from '../props.ts';
import { Layer } from '../stage/layer.ts';
import { faded, type Piece } from '../stage/piece.ts';
import { isMotionWelcome, type Show } from '../stage/show.ts';
import { Drafts } from './drafts.ts';
import { figurePieces, remainsPieces } from './figures.ts';
import { fixturePieces, inlayPieces } from './fixtures.ts';
import { type GroundPiece, groundNearby, groundPieces } from './ground.ts';
import { type Marks, NO_MARKS, searchAreas } from './offer-marks.ts';
import { Pings } from './pings.ts';
import { rollerPieces, trackPieces } from './rollers.ts';
import { Tableau } from './tableau.ts';
import { type ShownTrail, trailPieces } from './trails.ts';

/** What lies on the ground, and what stands on it. Marks go between and over them. */
interface Layers {
  flat: Layer;
  standing: Layer;
}

/** Where the last of these cues took place. */
const lastPlaceOf = (cues: readonly Cue[]): Cell[] =>
  cues.map((cue) => ('cells' in cue ? cue.cells : [])).findLast((cells) => cells.length > 0) ?? [];

/** What the board shows at this moment, and where the camera looks. It knows nothing of PixiJS or React. */
export class Scene implements Show<DungeonView> {
  readonly camera = new Camera();
  readonly photos = new Photos(() => this.notify());
  onCue: ((cue: Cue) => void) | undefined;
  private readonly pings = new Pings();
  private readonly afterglow = new Afterglow();
  private readonly stir = new Stir();
  private readonly drafts = new Drafts();
  private tableau: Tableau;
  private playback: Playback | null = null;
  /** The map that the playback ends on. */
  private coming: MapIndex;
  private trails: Piece[] = [];
  private marks: Marks = NO_MARKS;
  /** Kept for as long as only the camera and the marks move. */
  private layers: Layers | null = null;
  private readonly listeners = new Set<() => void>();

  constructor(public view: DungeonView) {
    this.tableau = new Tableau(view);
    this.coming = this.tableau.index;
    this.camera.bounds = this.tableau.index.bounds;
    this.camera.subscribe(() => this.wake());
  }

  get subject(): DungeonView | null {
    return this.photos.isLoading ? null : this.view;
  }

  get isPlaying(): boolean {
    return this.playback !== null;
  }

  get isMoving(): boolean {
    return this.isPlaying || this.camera.isGliding || this.pings.isShowing;
  }

  get isLingering(): boolean {
    return this.afterglow.isShowing || this.stir.isShowing;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  show(view: DungeonView, cues: readonly Cue[], words: Production['words']): void {
    if (this.playback) this.settle();
    const isSameSeat = view.seat === this.view.seat;
    this.view = view;
    if (!isSameSeat) {
      // Not one frame of the overlord's map, nor where they were looking, may outlast their view.
      this.endEffects();
      this.drafts.startAfresh();
      this.settle();
      this.camera.isZoomChosen = false;
      this.frame();
    } else if (cues.length > 0 && isMotionWelcome()) {
      const watch = (cells: readonly Cell[]): void => this.watch(cells);
      const widen = (cells: readonly Cell[]): void => this.widen(cells);
      const linger = (clip: Clip, delay?: number): void => this.afterglow.add(clip, delay);
      const production = {
        tableau: this.tableau,
        next: view,
        words,
        camera: this.camera,
        linger,
        watch,
        widen,
      };
      this.coming = this.tableau.index.updatedTo(view.map);
      this.playback = new Playback(cues, production, (cue) => this.onCue?.(cue));
      this.notify();
    } else {
      this.settle();
      for (const cue of cues) this.onCue?.(cue);
      // With no motion to follow, someone else's deed must still be seen.
      if (!view.mayAct) this.watch(lastPlaceOf(cues));
    }
  }

  showTrails(trails: readonly ShownTrail[] = []): void {
    this.trails = trailPieces(trails);
    this.notify();
  }

  setCloseUp(isCloseUp: boolean): void {
    if (this.camera.isCloseUp === isCloseUp) return;
    this.camera.isCloseUp = isCloseUp;
    this.camera.isZoomChosen = false;
    this.frame();
  }

  ping(ping: Ping): void {
    this.pings.add(ping);
    this.watch([ping.cell]);
    this.notify();
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.wake();
  }

  /** After an undo, the blow that is still on show has not happened. */
  endEffects(): void {
    this.afterglow.clear();
    this.stir.clear();
    this.wake();
  }

  skip(): void {
    this.endEffects();
    this.settle();
    this.camera.moveTo(this.camera.goal);
  }

  resize(width: number, height: number): void {
    this.camera.resize(width, height);
    if (!this.camera.isZoomChosen) this.frame();
  }

  glideTo(shot: Shot): void {
    this.camera.moveTo(shot, isMotionWelcome());
  }

  watch(cells: readonly Cell[]): void {
    this.glideTo(following(this.camera, surroundings(cells)));
  }

  advance(milliseconds: number): void {
    const wasLingering = this.isLingering;
    this.afterglow.advance(milliseconds);
    this.stir.advance(milliseconds, this.isPlaying || this.afterglow.isShowing);
    if (wasLingering && !this.isLingering) this.wake();
    this.playback?.advance(milliseconds);
    if (this.playback?.isOver) this.settle();
    this.camera.advance(milliseconds);
    if (!this.pings.isShowing) return;
    this.pings.advance(milliseconds);
    if (!this.pings.isShowing) this.notify();
  }

  pieces(): Piece[] {
    const { index, fading } = this.tableau;
    if (this.playback || !this.layers) this.layers = this.newLayers();
    const marks = this.playback ? NO_MARKS : this.marks;
    return [
      ...(fading ? [...this.groundOf(fading.from), ...inlayPieces(fading.from)] : []),
      ...faded(this.drafts.over(this.groundOf(index)), fading?.share ?? 1),
      ...this.layers.flat.around(this.camera.sight),
      ...this.stir.pieces(index, this.camera.sight),
      ...marks.under,
      ...this.layers.standing.around(this.camera.sight),
      ...marks.over,
      ...(this.playback?.effects ?? []),
      ...this.afterglow.pieces(),
      ...(this.pings.isShowing ? this.pings.pieces(isMotionWelcome()) : []),
    ];
  }

  nearby(): Iterable<Picture> {
    // A room that is about to be revealed is painted while its door swings.
    const index = this.playback ? this.coming : this.tableau.index;
    return groundNearby(index, this.camera.sight, this.backdropsOf(index));
  }

  private newLayers(): Layers {
    const { tableau } = this;
    const { index, fading, view } = tableau;
    const share = fading?.share ?? 1;
    const flat = [
      ...remainsPieces(tableau),
      ...this.trails,
      ...faded(inlayPieces(index), share),
      ...(view.sight && !view.seesSecrets ? [shadePiece(index.bounds, view.sight)] : []),
      ...(this.playback ? [] : [...trackPieces(index.map.rollers), ...searchAreas(view)]),
    ];
    const standing = [
      // What both maps have must not dip as one gives way to the other.
      ...(fading ? faded(fixturePieces(fading.from, tableau), 2 - share * 2) : []),
      ...faded(fixturePieces(index, tableau), share * 2),
      ...figurePieces(tableau, this.photos),
      ...[...tableau.rollers.values()].flatMap(rollerPieces),
    ];
    return { flat: new Layer(flat), standing: new Layer(standing) };
  }

  private groundOf(index: MapIndex): GroundPiece[] {
    return groundPieces(index, this.camera.sight, this.backdropsOf(index));
  }

  private backdropsOf(index: MapIndex): Backdrops {
    const backdrops = new Map<number, Backdrop>();
    for (const { id, picture, cells } of index.map.tiles) {
      const photo = this.photos.get(picture);
      if (photo) backdrops.set(id, { photo, box: boxOfCells(cells) });
    }
    return backdrops;
  }

  /** Frames the map afresh, from the view alone. */
  private frame(): void {
    const { camera } = this;
    // An overlord who is not playing has come to study the whole map.
    if (this.view.seat === 'overlord' && this.view.waitingFor !== 'overlord') {
      camera.moveTo(fitting(camera));
      return;
    }
    const subject = subjectOf(this.view);
    camera.moveTo({ ...centreOf(boxOfCells(subject)), zoom: camera.zoom });
    camera.moveTo(framing(camera, surroundings(subject)));
  }

  private widen(cells: readonly Cell[]): void {
    this.camera.bounds = this.tableau.index.bounds;
    const grown = cells.length > 0 ? [grow(boxOfCells(cells), 1)] : [];
    this.glideTo(framing(this.camera, [...grown, ...surroundings(subjectOf(this.view))]));
  }

  /** Ends all motion but the camera's, and shows the latest view as it is. */
  private settle(): void {
    const before = this.tableau;
    this.playback = null;
    this.tableau = new Tableau(this.view, before);
    const { tiles } = this.tableau.index;
    const subject = subjectOf(this.view);
    if (tiles.size !== before.index.tiles.size) {
      this.widen([...tiles.keys()].filter((cell) => !before.index.tiles.has(cell)));
    } else if (String(subject) !== String(subjectOf(before.view))) {
      this.watch(subject);
    }
    this.notify();
  }

  private notify(): void {
    this.layers = null;
    this.wake();
  }

  private wake(): void {
    for (const listener of this.listeners) listener();
  }
}
