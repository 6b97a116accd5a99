import { useEffect, useState } from 'react';
import { openFiles } from './opening.ts';

/** Opens files dropped anywhere that nothing nearer has taken, and says whether some are being held over it. */
export function useDrop(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      const isOurs = !event.defaultPrevented && (event.dataTransfer?.types.includes('Files') ?? false);
      // Leaving one element for another is still over the window.
      const hasLeft = event.type === 'drop' || (event.type === 'dragleave' && event.relatedTarget === null);
      setHovering(isOurs && !hasLeft);
      if (!isOurs) return;
      event.preventDefault();
      if (event.type === 'drop') openFiles(event.dataTransfer?.files ?? []);
    }
    const listening = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}
