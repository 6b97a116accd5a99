export type WheelMotion = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'>;
export type WheelGesture = { kind: 'pan'; dx: number; dy: number } | { kind: 'zoom'; factor: number };

/** A page that is zoomed is told of smaller motions. A browser's own zoom shows only in `pixelRatio`. */
export interface Magnification {
  zoom: number;
  pixelRatio: number;
}

/** Events closer together than this belong to one gesture. */
const GESTURE_GAP_MS = 200;
const SMALLEST_NOTCH = 50;
/** macOS reports a mouse wheel in multiples of this. */
const MAC_NOTCH = 4.000244140625;
/** Wider than rounding, and too narrow for the 4 whole pixels of two fingers to pass for a notch. */
const MAC_TOLERANCE = 1e-5;
const NOTCH_ZOOM = 1.18;
const PINCH_RATE = 0.01;

function isMacNotch(pixels: number): boolean {
  const notches = Math.abs(pixels) / MAC_NOTCH;
  return Math.abs(notches - Math.round(notches)) < notches * MAC_TOLERANCE;
}

function isNotch({ deltaX, deltaY, deltaMode }: WheelMotion, { zoom, pixelRatio }: Magnification): boolean {
  if (deltaX !== 0 || deltaY === 0) return false;
  if (deltaMode !== 0 || Math.abs(deltaY * zoom) >= SMALLEST_NOTCH) return true;
  return isMacNotch(deltaY * zoom) || isMacNotch(deltaY * pixelRatio);
}

/**
 * Browsers report a mouse wheel, two fingers and a pinch all as wheel events. Fingers start gently,
 * so the first event of a gesture tells them from a wheel, and a fast swipe stays a pan to its end.
 */
export function wheelReader(): (motion: WheelMotion, magnification: Magnification) => WheelGesture {
  let pannedAt = -Infinity;
  return (motion, magnification) => {
    const { deltaX, deltaY, ctrlKey, timeStamp } = motion;
    const isPanning = !ctrlKey && timeStamp - pannedAt < GESTURE_GAP_MS;
    if (isNotch(motion, magnification) && !isPanning)
      return { kind: 'zoom', factor: NOTCH_ZOOM ** -Math.sign(deltaY) };
    if (ctrlKey) return { kind: 'zoom', factor: Math.exp(-deltaY * PINCH_RATE) };
    pannedAt = timeStamp;
    return { kind: 'pan', dx: deltaX, dy: deltaY };
  };
}
