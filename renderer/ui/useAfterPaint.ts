import { useLayoutEffect, useState } from 'react';

/** A window that is out of sight paints no frame. */
const LATEST_MS = 100;

/** Follows a value one frame behind, for work that the frame need not wait for. Null until the first frame. */
export function useAfterPaint<Value>(value: Value): Value | null {
  const [painted, setPainted] = useState<Value | null>(null);
  useLayoutEffect(() => {
    const catchUp = (): void => setPainted(value);
    const frame = requestAnimationFrame(catchUp);
    const timer = setTimeout(catchUp, LATEST_MS);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [value]);
  return painted;
}
