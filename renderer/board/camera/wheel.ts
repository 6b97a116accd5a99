export type WheelMotion = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'>;
export type WheelGesture = { kind: 'pan'; dx: number; dy: number } | { kind: 'zoom'; factor: number };

/** Events closer together than this belong to one gesture. */
const GESTURE_GAP_MS = 200;
const SMALLEST_NOTCH = 50;
/** macOS reports a mouse wheel in multiples of this. */
const MAC_NOTCH = 4.000244140625;
const NOTCH_ZOOM = 1.18;
const PINCH_RATE = 0.01;

function isNotch({ deltaX, deltaY, deltaMode }: WheelMotion): boolean {
  if (deltaX !== 0 || deltaY === 0) return false;
  return deltaMode !== 0 || Math.abs(deltaY) >= SMALLEST_NOTCH || deltaY % MAC_NOTCH === 0;
}

/**
 * Browsers report a mouse wheel, two fingers and a pinch all as wheel events. Fingers start gently,
 * so the first event of a gesture tells them from a wheel, and a fast swipe stays a pan to its end.
 */
export function wheelReader(): (motion: WheelMotion) => WheelGesture {
  let pannedAt = -Infinity;
  return (motion) => {
    const { deltaX, deltaY, ctrlKey, timeStamp } = motion;
    const isPanning = !ctrlKey && timeStamp - pannedAt < GESTURE_GAP_MS;
    if (isNotch(motion) && !isPanning) return { kind: 'zoom', factor: NOTCH_ZOOM ** -Math.sign(deltaY) };
    if (ctrlKey) return { kind: 'zoom', factor: Math.exp(-deltaY * PINCH_RATE) };
    pannedAt = timeStamp;
    return { kind: 'pan', dx: deltaX, dy: deltaY };
  };
}
