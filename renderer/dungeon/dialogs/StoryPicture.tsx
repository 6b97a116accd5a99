import { type ReactNode, useEffect, useState } from 'react';
import { useShell } from '../../app/shell.ts';

/** A picture that the heroes have been shown. It comes through the seat's view, so any screen can ask for it. */
export function StoryPicture({ id, title }: { id: string; title: string }): ReactNode {
  const { ask } = useShell();
  const [url, setUrl] = useState<string | null>(null);
  useEffect(() => {
    let isWanted = true;
    let made = '';
    void ask('table.picture', { id }).then((reply) => {
      if (!isWanted || !reply) return;
      made = URL.createObjectURL(new Blob([new Uint8Array(reply.bytes)]));
      setUrl(made);
    });
    return () => {
      isWanted = false;
      URL.revokeObjectURL(made);
      setUrl(null);
    };
  }, [ask, id]);
  return <div className="story-picture">{url && <img src={url} alt={title} />}</div>;
}
