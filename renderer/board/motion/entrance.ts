import { hazePicture } from '../art/blows.ts';
import { captionPicture } from '../art/marks.ts';
import { themeColour } from '../art/palette.ts';
import { type Box, centreOf } from '../geometry.ts';
import { arch, type Clip, easeOut } from './clip.ts';
import { ripple } from './effects.ts';

const ENTRANCE_MS = 2400;
const SHOCKWAVES = [0, 0.12, 0.24];
/** A longer name is drawn smaller, so that it stays on a phone's screen. */
const USUAL_NAME_LENGTH = 14;

/** The ground shakes round a boss who has just been seen, and its name rises over it. */
export function entranceClip(base: Box, name: string): Clip {
  const at = centreOf(base);
  const gold = themeColour('gold');
  const title = captionPicture(name, 0.95 * Math.min(1, (USUAL_NAME_LENGTH / name.length) ** 0.6), gold);
  return {
    length: ENTRANCE_MS,
    effects(share) {
      const alpha = Math.min(1, arch(share) * 2.5);
      const above = { x: at.x, y: base.y - 0.7 - easeOut(share) * 0.35 };
      const waves = SHOCKWAVES.filter((delay) => share > delay);
      return [
        ...waves.map((delay) => ripple(at, gold, base.width + 2.5, Math.min(1, (share - delay) * 2.5))),
        { picture: hazePicture('black'), at: above, scale: 1.1, stretch: title.width / 1.6, alpha },
        { picture: title, at: above, scale: 1.25 - easeOut(share) * 0.25, alpha },
      ];
    },
  };
}
