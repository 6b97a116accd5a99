import type { MouseEvent, ReactNode } from 'react';
import { curtainWords } from '../../locales/dialogs.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { barWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { ActionBar } from '../offers/ActionBar.tsx';
import { QuestionPanel } from '../questions/QuestionPanel.tsx';
import { usePlay } from './play-context.ts';

function Notice({
  verb,
  onClick,
  children,
}: {
  verb: string;
  onClick(): void;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="action-bar" data-notice>
      <p className="grow">{children}</p>
      <Button tone="primary" className="bar-end" onClick={onClick}>
        {verb}
      </Button>
    </div>
  );
}

interface Props {
  revision: number;
  onLowerCurtain(): void;
  onShowResult(): void;
}

function NextStep({ revision, onLowerCurtain, onShowResult }: Props): ReactNode {
  const { t } = useWords();
  const { result, seat, waitingFor, question } = usePlay().view;
  if (result) {
    return (
      <Notice verb={t(barWords.showResult)} onClick={onShowResult}>
        <Said message={result.reason} />
      </Notice>
    );
  }
  if (seat === 'overlord' && waitingFor === 'heroes') {
    return (
      <Notice verb={t(curtainWords.close)} onClick={onLowerCurtain}>
        {t(curtainWords.heroesWait)}
      </Notice>
    );
  }
  return question ? <QuestionPanel key={revision} question={question} /> : <ActionBar />;
}

/** The first click changes the buttons, so the second would press one that the player has not seen. */
function dropDoubleClick(event: MouseEvent): void {
  const isCommand = event.target instanceof Element && event.target.closest('[data-command]') !== null;
  if (isCommand && event.detail > 1) event.stopPropagation();
}

/** Under the board: whatever the table must do next. */
export function Dock(props: Props): ReactNode {
  return (
    <div className="dock" onClickCapture={dropDoubleClick}>
      <NextStep {...props} />
    </div>
  );
}
