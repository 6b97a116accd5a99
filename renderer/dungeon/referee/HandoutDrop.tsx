import { type ReactNode, useState } from 'react';
import { useWords } from '../../locales/language.tsx';
import { showWords } from '../../locales/referee.ts';
import { Icon } from '../../ui/Icon.tsx';
import { ShowDialog } from './later-dialogs.ts';
import { type Handout, useHandoutDrop } from './useHandoutDrop.ts';

/** Lets the referee drop a picture or a note on the board, to show it to the heroes. */
export function HandoutDrop(): ReactNode {
  const { t } = useWords();
  const [handout, setHandout] = useState<Handout | null>(null);
  const isHovering = useHandoutDrop(setHandout);
  return (
    <>
      {isHovering && (
        <div className="drop-veil handout-veil">
          <Icon name="wood-frame" className="emblem" />
          <h2>{t(showWords.title)}</h2>
          <p>{t(showWords.dropText)}</p>
        </div>
      )}
      {handout && <ShowDialog handout={handout} onClose={() => setHandout(null)} />}
    </>
  );
}
