import { expect, test } from 'vitest';
import { draftGround } from '../../../shared/dungeon/authoring/editor/draft-map.ts';
import { withMargin } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { fullMap } from '../../../shared/dungeon/authoring/editor/testing/full-map.ts';
import { RandomAuthor } from '../../../shared/dungeon/authoring/editor/testing/random-strokes.ts';
import { corePack } from '../../../shared/dungeon/model/content/core-pack.ts';
import { MapIndex } from '../../board/map-index.ts';
import { groundPieces } from '../../board/scene/ground.ts';
import { DraftGround } from './draft-ground.ts';

const SIGHT = { x: 124, y: 124, width: 32, height: 28 };
const keysOf = (pieces) => pieces.map(({ picture }) => picture.key);

test('through random strokes, the patches that are kept equal those of the whole map laid afresh', () => {
  const author = new RandomAuthor(withMargin(fullMap(40)), 31_337);
  const ground = new DraftGround(author.scenario, corePack);
  for (let stroke = 0; stroke < 25; stroke++) {
    const scenario = author.stroke();
    ground.follow(scenario, corePack);
    const whole = new MapIndex(draftGround(scenario, corePack, { at: [105, 105], to: [175, 175] }), true);
    expect(keysOf(ground.pieces(SIGHT, null))).toEqual(keysOf(groundPieces(whole, SIGHT, new Map())));
  }
});
