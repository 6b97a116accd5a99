/** The sizes of the interface, in percent. */
export const SCALES = [80, 90, 100, 110, 125, 150, 175, 200] as const;
export type Scale = (typeof SCALES)[number];
export const USUAL_SCALE = 100;

/** No screen clips in this many CSS pixels. */
const LAID_OUT_FOR = { width: 1280, height: 720 };

/** The largest scale that leaves the screens their room. The usual one is never withheld. */
export function largestScale(width: number, height: number): Scale {
  const fits = (scale: Scale): boolean =>
    LAID_OUT_FOR.width * scale <= width * 100 && LAID_OUT_FOR.height * scale <= height * 100;
  return SCALES.findLast((scale) => scale <= USUAL_SCALE || fits(scale)) ?? USUAL_SCALE;
}
