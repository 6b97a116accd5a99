import type { Face } from '../../../shared/dungeon/model/content/schema.ts';
import type { DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { DIE_MARKS } from '../../../shared/dungeon/reference/card-icons.ts';
import { CROSS, DIE_COLOURS, FACE_SIDE, markingsOf } from '../../dungeon/cards/die-markings.ts';
import {
  type Brush,
  black,
  fill,
  iconShape,
  isolated,
  lettering,
  oval,
  type Picture,
  sheen,
  slab,
  solid,
  stroke,
  white,
} from './brush.ts';

const DIGIT_SIZE = 26;

function paintMarkings(brush: Brush, face: Face, ink: string): void {
  brush.translate(-0.5, -0.5);
  brush.scale(1 / FACE_SIDE, 1 / FACE_SIDE);
  if (face.miss) stroke(brush, new Path2D(CROSS.path), ink, CROSS.width);
  const { number, signs } = markingsOf(face);
  if (number) lettering(brush, number.text, number, DIGIT_SIZE, ink);
  for (const { path, x, y, scale } of signs) {
    isolated(brush, () => {
      brush.translate(x, y);
      brush.scale(scale, scale);
      fill(brush, new Path2D(path), ink);
    });
  }
}

/** A die as it has landed, one space wide. */
export function diePicture(die: DieId, face: Face): Picture {
  return {
    key: `die ${die} ${JSON.stringify(face)}`,
    width: 1.4,
    height: 1.5,
    paint(brush) {
      const { body, ink } = DIE_COLOURS[die];
      const cube = slab(-0.5, -0.5, 1, 1, 0.19);
      solid(brush, cube, body, 0.06);
      fill(brush, cube, sheen(brush, 0.5, [white(0.24), white(0), black(0.2)]));
      stroke(brush, cube, white(0.5), 0.025);
      solid(brush, oval(0, 0.55, 0.17), body, 0.01);
      fill(brush, iconShape(DIE_MARKS[die], 0.24, { x: 0, y: 0.55 }), ink);
      paintMarkings(brush, face, ink);
    },
  };
}
