import { useSyncExternalStore } from 'react';

function watchWidth(onChange: () => void): () => void {
  window.addEventListener('resize', onChange);
  return () => window.removeEventListener('resize', onChange);
}

/** Whether the window is at most that many pixels wide, as a style sheet's `max-width` would say. */
export const useNarrow = (most: number): boolean =>
  useSyncExternalStore(watchWidth, () => matchMedia(`(max-width: ${most}px)`).matches);
