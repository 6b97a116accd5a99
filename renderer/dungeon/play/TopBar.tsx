import type { ReactNode } from 'react';
import type { TableControls } from '../../host/useTable.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords, turnWords } from '../../locales/play.ts';
import { refereeWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { CurtainButton } from './Curtain.tsx';
import { GameMenu } from './GameMenu.tsx';
import { usePlay } from './play-context.ts';
import { SIDE_ICONS } from './side-icons.ts';
import { ThreatMeter } from './ThreatMeter.tsx';
import './top-bar.css';

interface Props {
  table: TableControls;
  refereeing: boolean;
  onReferee(): void;
}

export function TopBar({ table, refereeing, onReferee }: Props): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const { canUndo, canRedo } = table.snapshot;
  return (
    <header className="top-bar">
      <GameMenu />
      <h1 title={text(view.title)}>{text(view.title)}</h1>
      <p className="turn-plate" data-side={view.phase} role="status">
        <span>{t(playWords.round, { round: view.round })}</span>
        <b>
          <Icon name={SIDE_ICONS[view.phase]} /> {t(view.result ? playWords.gameOver : turnWords[view.phase])}
        </b>
      </p>
      <ThreatMeter />
      <div className="history">
        <Button
          data-undo
          icon="anticlockwise-rotation"
          disabled={!canUndo}
          aria-keyshortcuts="Control+Z"
          onClick={() => table.undo(false)}
        >
          {t(playWords.undo)}
        </Button>
        <Button
          data-redo
          icon="clockwise-rotation"
          disabled={!canRedo}
          aria-keyshortcuts="Control+Shift+Z"
          aria-label={t(playWords.redo)}
          title={t(playWords.redo)}
          onClick={table.redo}
        />
      </div>
      {view.catalogue && (
        <Button data-referee icon="gavel" aria-pressed={refereeing} onClick={onReferee}>
          {t(refereeWords.title)}
        </Button>
      )}
      {view.seat !== 'heroes' && <CurtainButton onSeat={table.takeSeat} />}
    </header>
  );
}
