import type { ReactNode } from 'react';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords, turnWords } from '../../locales/play.ts';
import { refereeWords } from '../../locales/referee.ts';
import { waitWords } from '../../locales/table.ts';
import { ChatButton } from '../../seats/ChatButton.tsx';
import { ScreensButton } from '../../seats/ScreensButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Television } from '../television/useTelevision.ts';
import { BotMenu } from './BotMenu.tsx';
import { CurtainButton } from './Curtain.tsx';
import { GameMenu } from './GameMenu.tsx';
import { usePlay } from './play-context.ts';
import { SIDE_ICONS } from './side-icons.ts';
import { ThreatMeter } from './ThreatMeter.tsx';

interface Props {
  table: TableControls;
  television: Television | null;
  refereeing: boolean;
  onReferee(): void;
}

export function TopBar({ table, television, refereeing, onReferee }: Props): ReactNode {
  const { t, text } = useWords();
  const { screen, page, leave } = useShell();
  const { view } = usePlay();
  const { canUndo, canRedo } = table.snapshot;
  return (
    <header className="top-bar">
      <GameMenu television={television} />
      {page === 'editor' && (
        <Button
          data-to-editor
          icon="return-arrow"
          aria-label={t(waitWords.toEditor)}
          title={t(waitWords.toEditor)}
          onClick={leave}
        />
      )}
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
          data-repeats
          className="wordy"
          icon="anticlockwise-rotation"
          disabled={!canUndo}
          aria-keyshortcuts="Control+Z"
          title={t(playWords.undo)}
          onClick={() => table.undo(false)}
        >
          <span>{t(playWords.undo)}</span>
        </Button>
        {screen === 'host' && (
          <Button
            data-redo
            data-repeats
            icon="clockwise-rotation"
            disabled={!canRedo}
            aria-keyshortcuts="Control+Shift+Z"
            aria-label={t(playWords.redo)}
            title={t(playWords.redo)}
            onClick={table.redo}
          />
        )}
      </div>
      <BotMenu interject={table.interject} />
      <ScreensButton />
      <ChatButton />
      {view.catalogue && (
        <Button data-referee className="wordy" icon="gavel" aria-pressed={refereeing} onClick={onReferee}>
          <span>{t(refereeWords.title)}</span>
        </Button>
      )}
      {view.mayPeek && <CurtainButton onSeat={table.takeSeat} />}
    </header>
  );
}
