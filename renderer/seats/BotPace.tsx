import type { ReactNode } from 'react';
import { BOT_SPEEDS, type Pace } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useLatest } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { paceWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { KeyedButton } from '../ui/KeyedButton.tsx';
import { Segments } from '../ui/Segments.tsx';

const AT_FIRST: Pace = { speed: 'normal', paused: false, stuck: false };

export const usePace = (): Pace => useLatest('pace')?.pace ?? AT_FIRST;

export function BotSpeedChoice(): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  return (
    <Segments
      className="bot-speed"
      label={t(paceWords.speed)}
      values={BOT_SPEEDS}
      value={usePace().speed}
      show={(speed) => t(paceWords[speed])}
      onChange={(speed) => ask('table.pace', { speed })}
    />
  );
}

/** The controls for a bot that is playing. A guest has none. */
export function BotPace(): ReactNode {
  const { t } = useWords();
  const { screen, ask } = useShell();
  const { paused, stuck } = usePace();
  if (screen === 'guest') return null;
  if (stuck) {
    return (
      <div className="bot-pace" data-stuck>
        <span>{t(paceWords.stuck)}</span>
        <Button className="button-small" icon="cycle" onClick={() => ask('table.pace', { paused: false })}>
          {t(paceWords.retry)}
        </Button>
      </div>
    );
  }
  return (
    <div className="bot-pace">
      <BotSpeedChoice />
      <KeyedButton
        data-pause={paused}
        chord="P"
        tone={paused ? 'primary' : 'plain'}
        icon={paused ? 'play-button' : 'pause-button'}
        onClick={() => ask('table.pace', { paused: !paused })}
      >
        {t(paused ? paceWords.resume : paceWords.pause)}
      </KeyedButton>
    </div>
  );
}
