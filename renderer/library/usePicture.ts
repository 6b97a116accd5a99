import { useEffect, useState } from 'react';
import { useShell } from '../app/shell.ts';

/** The address of a copy of a stored picture no larger than `side`, or null until there is one. */
export function usePicture(hash: string | null | undefined, side: number): string | null {
  const { ask } = useShell();
  const [loaded, setLoaded] = useState<{ hash: string; url: string } | null>(null);
  useEffect(() => {
    if (!hash) return;
    let isWanted = true;
    let url = '';
    void ask('pictures.get', { hash, side }).then((reply) => {
      if (!isWanted || !reply?.bytes) return;
      url = URL.createObjectURL(new Blob([new Uint8Array(reply.bytes)]));
      setLoaded({ hash, url });
    });
    return () => {
      isWanted = false;
      URL.revokeObjectURL(url);
      setLoaded(null);
    };
  }, [ask, hash, side]);
  return loaded && loaded.hash === hash ? loaded.url : null;
}
