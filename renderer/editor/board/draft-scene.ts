import type { Language } from '../../../shared/core/text.ts';
import { draftFixtures } from '../../../shared/dungeon/authoring/editor/draft-map.ts';
import { zoneCorner } from '../../../shared/dungeon/authoring/editor/floor.ts';
import { cellOf } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { MARGIN } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { extentOfRows } from '../../../shared/dungeon/authoring/editor/rows.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { type Point, ZONE_SIDE } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { type Picture, segment, stroke, white } from '../../board/art/brush.ts';
import { Photos } from '../../board/art/photos.ts';
import { mapPiece } from '../../board/art/regions.ts';
import { Camera, type Shot } from '../../board/camera/camera.ts';
import { fitting, LEGIBLE_ZOOM } from '../../board/camera/framing.ts';
import { type Box, boxOfCells, centreOf, grow } from '../../board/geometry.ts';
import type { Backdrop } from '../../board/ground/backdrop.ts';
import { MapIndex } from '../../board/map-index.ts';
import { fixturePieces, inlayPieces } from '../../board/scene/fixtures.ts';
import { rollerPieces } from '../../board/scene/rollers.ts';
import { rollingOf } from '../../board/scene/tableau.ts';
import type { Piece } from '../../board/stage/piece.ts';
import { isMotionWelcome, type Show } from '../../board/stage/show.ts';
import { DraftGround } from './draft-ground.ts';
import { authorPieces } from './marks.ts';
import { spacesRound } from './sight.ts';

/** The least that the board shows, so that there is always room to draw. */
const BLANK_SHEET: Box = { x: MARGIN, y: MARGIN, width: 24, height: 18 };
const GRID_SIDE = ZONE_SIDE * 2;
const AT_REST = { swings: new Map<number, number>(), looted: new Set<number>() };

function gridPicture(showsZones: boolean): Picture {
  const half = GRID_SIDE / 2;
  return {
    key: `editor grid ${showsZones}`,
    width: GRID_SIDE + 0.2,
    height: GRID_SIDE + 0.2,
    paint(brush) {
      for (let at = -half; at < half; at++) {
        const lines = segment(at, -half, at, half);
        lines.addPath(segment(-half, at, half, at));
        const isBorder = showsZones && at % ZONE_SIDE === 0;
        stroke(brush, lines, white(isBorder ? 0.2 : 0.06), isBorder ? 0.05 : 0.03);
      }
    },
  };
}

/** A draft on the board. Its ground is painted by the same hands as a game's. */
export class DraftScene implements Show<Scenario> {
  readonly camera = new Camera();
  readonly photos = new Photos(() => this.redraw());
  private readonly ground: DraftGround;
  /** All that is on the ground near the camera's sight. Null once it must be laid out again. */
  private standing: { spaces: string; pieces: Piece[] } | null = null;
  private marks: Piece[] = [];
  private isFramed = false;
  private readonly listeners = new Set<() => void>();

  constructor(private shown: { scenario: Scenario; pack: Pack; language: Language }) {
    this.ground = new DraftGround(shown.scenario, shown.pack);
    this.camera.subscribe(() => this.notify());
    this.show(shown);
  }

  get subject(): Scenario | null {
    return this.photos.isLoading ? null : this.shown.scenario;
  }

  get isMoving(): boolean {
    return this.camera.isGliding;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  show(shown: DraftScene['shown']): void {
    this.shown = shown;
    this.ground.follow(shown.scenario, shown.pack);
    this.camera.bounds = this.sheet();
    this.redraw();
  }

  mark(marks: Piece[]): void {
    this.marks = marks;
    this.notify();
  }

  resize(width: number, height: number): void {
    this.camera.resize(width, height);
    if (!this.isFramed) this.camera.moveTo(fitting(this.camera));
    this.isFramed = true;
  }

  glideTo(shot: Shot): void {
    this.camera.moveTo(shot, isMotionWelcome());
  }

  lookAt([x, y]: Point): void {
    this.glideTo({ x: x + 0.5, y: y + 0.5, zoom: Math.max(this.camera.goal.zoom, LEGIBLE_ZOOM) });
  }

  advance(milliseconds: number): void {
    this.camera.advance(milliseconds);
  }

  pieces(): Piece[] {
    const backdrop = this.backdrop();
    return [
      ...this.ground.pieces(this.camera.sight, backdrop),
      ...(backdrop ? [tracingPiece(backdrop)] : []),
      ...this.gridPieces(),
      ...this.standingPieces(),
      ...this.marks,
    ];
  }

  private redraw(): void {
    this.standing = null;
    this.notify();
  }

  private standingPieces(): Piece[] {
    const near = spacesRound(this.camera.sight);
    const spaces = JSON.stringify(near);
    if (this.standing?.spaces === spaces) return this.standing.pieces;
    const { scenario, pack, language } = this.shown;
    const index = new MapIndex(draftFixtures(scenario, pack, near), false);
    const pieces = [
      ...inlayPieces(index),
      ...fixturePieces(index, AT_REST),
      ...index.map.rollers.map(rollingOf).flatMap(rollerPieces),
      ...authorPieces(scenario, near, pack, this.photos, language),
    ];
    this.standing = { spaces, pieces };
    return pieces;
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private sheet(): Box {
    const floor = extentOfRows(this.shown.scenario.floor);
    if (!floor) return BLANK_SHEET;
    const drawn = grow(boxOfCells([cellOf(floor.at), cellOf(floor.to)]), 1);
    const [width, height] = [
      Math.max(drawn.width, BLANK_SHEET.width),
      Math.max(drawn.height, BLANK_SHEET.height),
    ];
    const { x, y } = centreOf(drawn);
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  private backdrop(): Backdrop | null {
    const { background } = this.shown.scenario;
    const photo = this.photos.get(background?.picture);
    if (!background || !photo) return null;
    const { cellPixels, origin } = background;
    const [x = 0, y = 0, width = 1, height = 1] = [
      -origin[0],
      -origin[1],
      photo.image.width,
      photo.image.height,
    ].map((pixels) => pixels / cellPixels);
    return { photo, box: { x, y, width, height } };
  }

  private gridPieces(): Piece[] {
    const { scenario } = this.shown;
    const { sight } = this.camera;
    const [left, top] = zoneCorner(scenario, [sight.x, sight.y]);
    const picture = gridPicture(scenario.outdoor);
    const pieces: Piece[] = [];
    for (let y = top; y < sight.y + sight.height; y += GRID_SIDE) {
      for (let x = left; x < sight.x + sight.width; x += GRID_SIDE)
        pieces.push({ picture, at: { x: x + GRID_SIDE / 2, y: y + GRID_SIDE / 2 } });
    }
    return pieces;
  }
}

/** The whole of the background, faintly, so that floor can be traced over it. */
function tracingPiece({ photo, box }: Backdrop): Piece {
  const { x, y, width, height } = box;
  const piece = mapPiece(`tracing ${photo.id} ${JSON.stringify(box)}`, box, (brush) =>
    brush.drawImage(photo.image, x, y, width, height),
  );
  return { ...piece, alpha: 0.35 };
}
