import type { ReactNode } from 'react';
import { SIDES } from '../../../shared/dungeon/model/vocabulary.ts';
import { statWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { refereeWords, winWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { STAT_ICONS } from '../cards/Stat.tsx';
import { usePlay } from '../play/play-context.ts';
import { SIDE_ICONS } from '../play/side-icons.ts';

export function GameTools(): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  return (
    <>
      <Stepper
        id="threat"
        name={t(statWords.threat)}
        icon={STAT_ICONS.threat}
        value={view.threat.current}
        listed={view.threat.wandererCost}
        onChange={(value) => send({ type: 'referee.setThreat', value })}
      />
      <Button
        data-tool="cancelPending"
        className="button-small"
        icon="cancel"
        onClick={() => send({ type: 'referee.cancelPending' })}
      >
        {t(refereeWords.cancelPending)}
      </Button>
      <Button
        data-tool="endTurn"
        className="button-small"
        icon="hourglass"
        onClick={() => send({ type: 'referee.endTurn' })}
      >
        {t(refereeWords.endTurn)}
      </Button>
      <h3 className="caption">{t(refereeWords.endGame)}</h3>
      {SIDES.map((winner) => (
        <Button
          key={winner}
          data-tool={`win-${winner}`}
          className="button-small"
          icon={SIDE_ICONS[winner]}
          onClick={() => send({ type: 'referee.endGame', winner })}
        >
          {t(winWords[winner])}
        </Button>
      ))}
      <small>{t(refereeWords.logged)}</small>
    </>
  );
}
