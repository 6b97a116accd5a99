import { type ReactNode, useState } from 'react';
import type { Cell } from '../../../shared/grid/cell.ts';
import type { BoardPick } from '../../board/props.ts';
import { useWords } from '../../locales/language.tsx';
import { pinWords, rollWords, showWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { usePlay } from '../play/play-context.ts';
import { useScoped } from '../play/useScoped.ts';
import { AimButton } from './AimButton.tsx';
import { DiceTools } from './DiceTools.tsx';
import { ShowDialog } from './later-dialogs.ts';
import { PinDialog } from './PinDialog.tsx';
import type { Aiming } from './useAim.ts';

/** Pins, things to show, and dice. None of them changes the game. */
export function TableTools({ aiming }: { aiming: Aiming }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const [pinned, setPinned] = useScoped<Cell>(view.seat);
  const [isShowing, setShowing] = useState(false);

  function pickSpace({ cell }: BoardPick): 'done' | null {
    if (!view.map.tiles.some(({ cells }) => cells.includes(cell))) return null;
    setPinned(cell);
    return 'done';
  }

  return (
    <>
      <div className="tools">
        <AimButton
          aiming={aiming}
          id="pin"
          icon="position-marker"
          label={t(pinWords.title)}
          target="cell"
          use={pickSpace}
        />
        <Button data-tool="show" className="button-small" icon="wood-frame" onClick={() => setShowing(true)}>
          {t(showWords.open)}
        </Button>
      </div>
      <h3 className="caption">{t(rollWords.title)}</h3>
      <DiceTools />
      {pinned !== null && <PinDialog at={pinned} onClose={() => setPinned(null)} />}
      {isShowing && <ShowDialog handout={{}} onClose={() => setShowing(false)} />}
    </>
  );
}
