import type { Image } from '@napi-rs/canvas';
import type { Bundle } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import type { Box } from '../../../../shared/dungeon/authoring/import/flood.ts';
import { type Audience, type Sheet, sheetOf } from '../../../../shared/dungeon/authoring/print/sheet.ts';
import { type Thing, thingsOn } from '../../../../shared/dungeon/authoring/print/things.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { withOwnContent } from '../../../../shared/dungeon/model/scenario/own-content.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import { decodePicture } from '../../../pictures/canvas.ts';
import { Studio } from './studio.ts';

/** All that it takes to draw one scenario for one audience. */
export interface Subject {
  studio: Studio;
  sheet: Sheet;
  things: Thing[];
  pack: Pack;
  background: Image | null;
}

const MOST_PIXELS_A_SIDE = 6144;

/** As many pixels to a square as wanted, or as the picture's size allows. */
export function pixelsFor({ width, height }: Box, wanted: number): number {
  return Math.min(wanted, Math.floor(MOST_PIXELS_A_SIDE / Math.max(width, height)));
}

export async function pictureIn({ pictures }: Bundle, hash: string | undefined): Promise<Image | null> {
  const bytes = hash && pictures.get(hash);
  return bytes ? decodePicture(bytes) : null;
}

export async function subjectOf(
  bundle: Bundle,
  scenario: Scenario,
  audience: Audience,
  base: Pack,
): Promise<Subject> {
  const pack = withOwnContent(base, scenario);
  const sheet = sheetOf(scenario, audience);
  const background = await pictureIn(bundle, scenario.background?.picture);
  return { studio: await Studio.open(), sheet, things: thingsOn(sheet, pack), pack, background };
}
