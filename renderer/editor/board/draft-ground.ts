import { changedPlaces } from '../../../shared/dungeon/authoring/editor/changed-places.ts';
import { draftGround } from '../../../shared/dungeon/authoring/editor/draft-map.ts';
import { grownBy, overlap } from '../../../shared/dungeon/authoring/editor/layers.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { Box } from '../../board/geometry.ts';
import type { Backdrop } from '../../board/ground/backdrop.ts';
import { MapIndex } from '../../board/map-index.ts';
import { groundPieces, squaresOver } from '../../board/scene/ground.ts';
import type { Piece } from '../../board/stage/piece.ts';
import { rectangleOfBoxes } from './sight.ts';

/** A lamp 4 spaces away lights a patch, and the walls 4 spaces beyond that lamp shape its glow. */
export const PATCH_REACH = 10;

const placeOf = ({ x, y }: Box): string => `${x} ${y}`;

/** A draft's ground, patch by patch. After a stroke, only the patches near it are worked out again. */
export class DraftGround {
  private readonly patches = new Map<string, { square: Box; pieces: Piece[] }>();
  private pictured = '';

  constructor(
    private scenario: Scenario,
    private pack: Pack,
  ) {}

  follow(scenario: Scenario, pack: Pack): void {
    // A staircase is coloured by its rank among them all.
    const changed =
      scenario.stairs === this.scenario.stairs && scenario.background === this.scenario.background
        ? changedPlaces(this.scenario, scenario, ['walls', 'doors', 'decor'], pack)
        : null;
    const stale = changed?.map((place) => grownBy(place, PATCH_REACH));
    for (const [place, { square }] of this.patches) {
      const own = rectangleOfBoxes([square]);
      if (stale?.some((each) => overlap(each, own)) ?? true) this.patches.delete(place);
    }
    this.scenario = scenario;
    this.pack = pack;
  }

  pieces(sight: Box, backdrop: Backdrop | null): Piece[] {
    const pictured = JSON.stringify([backdrop?.photo.id, backdrop?.box]);
    if (pictured !== this.pictured) this.patches.clear();
    this.pictured = pictured;
    const squares = squaresOver(sight);
    const missing = squares.filter((square) => !this.patches.has(placeOf(square)));
    if (missing.length > 0) this.lay(missing, backdrop);
    return squares.flatMap((square) => this.patches.get(placeOf(square))?.pieces ?? []);
  }

  private lay(squares: Box[], backdrop: Backdrop | null): void {
    const map = draftGround(this.scenario, this.pack, grownBy(rectangleOfBoxes(squares), PATCH_REACH));
    // Indoors too, an author needs to see where one tile ends and the next begins.
    const index = new MapIndex(map, true);
    const backdrops = new Map(backdrop ? map.tiles.map(({ id }) => [id, backdrop]) : []);
    for (const square of squares)
      this.patches.set(placeOf(square), { square, pieces: groundPieces(index, square, backdrops) });
  }
}
