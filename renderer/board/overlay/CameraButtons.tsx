import type { ReactNode } from 'react';
import { boardWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { CAMERA_MOVES } from '../camera/moves.ts';
import type { Show } from '../stage/show.ts';

const BUTTONS = [
  { move: 'zoomIn', drawing: 'M3 8h10M8 3v10' },
  { move: 'zoomOut', drawing: 'M3 8h10' },
  { move: 'fit', drawing: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10' },
] as const;

export function CameraButtons({ scene, children }: { scene: Show; children?: ReactNode }): ReactNode {
  const { t } = useWords();
  return (
    <div className="board-camera" data-repeats>
      {BUTTONS.map(({ move, drawing }) => (
        <Button
          key={move}
          aria-label={t(boardWords[move])}
          title={t(boardWords[move])}
          onClick={() => CAMERA_MOVES[move](scene)}
        >
          <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
            <path d={drawing} fill="none" stroke="currentColor" strokeWidth="1.6" strokeLinecap="round" />
          </svg>
        </Button>
      ))}
      {children}
    </div>
  );
}
