import { type ReactNode, useContext } from 'react';
import { PHASES } from '../../../shared/relic/tasks.ts';
import { MuteItem } from '../../app/Comfort.tsx';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { appWords } from '../../locales/app.ts';
import { boardWords } from '../../locales/board.ts';
import { RuleContext, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { refereeWords } from '../../locales/referee.ts';
import { relicPhaseWords, relicTableWords as words } from '../../locales/relic.ts';
import { screenWords } from '../../locales/seats.ts';
import { waitWords } from '../../locales/table.ts';
import { ChatButton } from '../../seats/ChatButton.tsx';
import { ProposeUndoItem } from '../../seats/Proposals.tsx';
import { ScreensButton } from '../../seats/ScreensButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import type { RelicScene } from '../board/scene.ts';
import { useRelic } from './relic-context.ts';

const ZOOM_STEP = 1.25;

function GameMenu({ table, onGoal }: Omit<Props, 'scene'>): ReactNode {
  const { t } = useWords();
  const { screen, ask, leave, showDialog } = useShell();
  const openRule = useContext(RuleContext);
  const { result } = useRelic().view;
  const exit = {
    host: { label: playWords.leave, go: leave },
    audience: { label: screenWords.close, go: () => ask('audience.close', {}) },
    guest: { label: waitWords.leaveSeat, go: () => ask('guest.leave', {}) },
  }[screen];
  return (
    <Menu
      trigger={<Button data-game-menu tone="quiet" icon="hamburger-menu" aria-label={t(playWords.menu)} />}
    >
      <MenuItem icon="flag-objective" onSelect={onGoal}>
        {t(words.goal)}
      </MenuItem>
      <MenuItem data-entry="rules" icon="open-book" onSelect={() => openRule('R1.1')}>
        {t(appWords.rules)}
      </MenuItem>
      <MenuItem data-entry="settings" icon="cog" onSelect={() => showDialog('settings')}>
        {t(appWords.settings)}
      </MenuItem>
      {screen === 'host' && !result && (
        <MenuItem data-entry="referee" icon="gavel" onSelect={() => table.takeSeat('referee')}>
          {t(refereeWords.title)}
        </MenuItem>
      )}
      <MuteItem />
      <MenuSeparator />
      <ProposeUndoItem />
      <MenuItem data-leave icon="exit-door" onSelect={exit.go}>
        {t(exit.label)}
      </MenuItem>
    </Menu>
  );
}

interface Props {
  table: TableControls;
  scene: RelicScene;
  onGoal(): void;
}

export function TopBar({ table, scene, onGoal }: Props): ReactNode {
  const { t, text } = useWords();
  const { screen } = useShell();
  const { scenario, round, turn, result } = useRelic().view;
  const { canUndo, canRedo } = table.snapshot;
  return (
    <header className="relic-bar">
      <GameMenu table={table} onGoal={onGoal} />
      <h1>
        <button type="button" title={t(words.goal)} onClick={onGoal}>
          <Icon name={scenario.icon} /> {text(scenario.name)}
        </button>
      </h1>
      <b>{turn ? t(words.round, { n: round }) : t(words.setUp)}</b>
      <ol className="relic-phases">
        {PHASES.map((phase) => (
          <li key={phase} aria-current={!result && turn?.phase === phase}>
            {t(relicPhaseWords[phase])}
          </li>
        ))}
      </ol>
      <div className="relic-zoom" data-repeats>
        <Button aria-label={t(boardWords.zoomOut)} onClick={() => scene.camera.zoomBy(1 / ZOOM_STEP)}>
          −
        </Button>
        <Button aria-label={t(boardWords.zoomIn)} onClick={() => scene.camera.zoomBy(ZOOM_STEP)}>
          +
        </Button>
      </div>
      <Button
        icon="expand"
        aria-label={t(boardWords.fit)}
        title={t(boardWords.fit)}
        onClick={() => scene.fit()}
      />
      <Button
        data-undo
        data-repeats
        icon="anticlockwise-rotation"
        disabled={!canUndo}
        onClick={() => table.undo(false)}
      >
        {t(playWords.undo)}
      </Button>
      {screen === 'host' && (
        <Button
          data-redo
          data-repeats
          icon="clockwise-rotation"
          disabled={!canRedo}
          aria-label={t(playWords.redo)}
          title={t(playWords.redo)}
          onClick={table.redo}
        />
      )}
      <ScreensButton />
      <ChatButton />
    </header>
  );
}
