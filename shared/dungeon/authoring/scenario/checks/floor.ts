import { inEveryLanguage, textIn } from '../../../../core/text.ts';
import { errorAt, excerpt, type Problem } from '../../../../files/problem.ts';
import { layoutOf } from '../../../model/scenario/layout.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { isBlank, type Point } from '../../../model/scenario/vocabulary.ts';
import { TERRAIN, TERRAIN_BY_CHARACTER, TERRAIN_KINDS } from '../../../model/terrain.ts';
import { terrainWords } from '../../print/words.ts';
import { pointText, scenarioCause } from './causes.ts';

const TERRAIN_LEGEND = inEveryLanguage((language) =>
  TERRAIN_KINDS.map((kind) => `${TERRAIN[kind].character} (${textIn(terrainWords[kind], language)})`).join(
    ', ',
  ),
);

function* marksIn(rows: readonly string[]): Generator<[Point, string]> {
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      if (!isBlank(character)) yield [[x, y], character];
    }
  }
}

/** Reports each unknown character once, where it first appears. */
function* checkCharacters(scenario: Scenario, layer: 'floor' | 'terrain', known: object): Generator<Problem> {
  const seen = new Set(Object.keys(known));
  const code = layer === 'floor' ? 'unknownFloor' : 'unknownTerrain';
  for (const [[x, y], character] of marksIn(scenario[layer])) {
    if (seen.has(character)) continue;
    seen.add(character);
    yield errorAt(
      [layer, y],
      scenarioCause(code, {
        name: excerpt(character),
        at: pointText([x, y]),
        ...(layer === 'terrain' && { known: TERRAIN_LEGEND }),
      }),
      x,
    );
  }
}

export function* checkFloor(scenario: Scenario): Generator<Problem> {
  yield* checkCharacters(scenario, 'floor', scenario.tiles);
  yield* checkCharacters(scenario, 'terrain', TERRAIN_BY_CHARACTER);

  const layout = layoutOf(scenario);
  for (const { key, cells } of layout.tiles) {
    if (cells.length > 0) continue;
    const code = [...key].length === 1 && !isBlank(key) ? 'emptyTile' : 'badTileKey';
    yield errorAt(['tiles', key], scenarioCause(code, { name: excerpt(key) }), 'key');
  }
  for (const [[x, y], character] of marksIn(scenario.terrain)) {
    if (!TERRAIN_BY_CHARACTER[character] || layout.tileAt(layout.cellOf([x, y]))) continue;
    yield errorAt(['terrain', y], scenarioCause('offFloor', { at: pointText([x, y]) }), x);
  }
}
