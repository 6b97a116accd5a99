import { useEffect, useState } from 'react';

/** A window that is out of sight paints nothing. */
const LATEST_MS = 1500;

/** Whether the page's first text has reached the screen. An animation frame comes sooner, while it is still being drawn. */
export function useFirstPaint(): boolean {
  const hasPainted = (): boolean => performance.getEntriesByName('first-contentful-paint').length > 0;
  const [isPainted, setPainted] = useState(hasPainted);
  useEffect(() => {
    const observer = new PerformanceObserver(() => hasPainted() && setPainted(true));
    observer.observe({ type: 'paint', buffered: true });
    const timer = setTimeout(setPainted, LATEST_MS, true);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);
  return isPainted;
}
