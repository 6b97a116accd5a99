import type { ReactNode } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { curtainWords } from '../../locales/dialogs.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { barWords } from '../../locales/play.ts';
import { waitWords } from '../../locales/table.ts';
import { Button } from '../../ui/Button.tsx';
import { ActionBar } from '../offers/ActionBar.tsx';
import { QuestionPanel } from '../questions/QuestionPanel.tsx';
import { questionKey } from '../questions/question-key.ts';
import { useShortcutChoices } from '../shortcuts/choices.ts';
import { OrderBar } from '../shortcuts/OrderBar.tsx';
import { usePlay } from './play-context.ts';
import type { Curtains } from './useCurtains.ts';
import { BotAtWork, Waiting } from './Waiting.tsx';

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
  curtains: Curtains;
  interject(command: Command): void;
  onShowResult(): void;
  /** A pause with nothing to decide may pass by itself. */
  mayPass: boolean;
}

/** Between two heroes' turns any hero's seat may act, but one whose heroes have all played has nothing to do. */
function mustWait({ mayAct, phase, turn, question, offers }: DungeonView): boolean {
  const isChoosingHero = phase === 'heroes' && !turn && !question;
  return !mayAct || (isChoosingHero && !offers.some(({ command }) => command.type === 'activate'));
}

function NextStep({ curtains, interject, onShowResult, mayPass }: Props): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const { planning, selected } = useShortcutChoices();
  const { result, seat, question } = view;
  if (result) {
    return (
      <Notice verb={t(barWords.showResult)} onClick={onShowResult}>
        <Said message={result.reason} />
      </Notice>
    );
  }
  if (view.botToPlay) return <BotAtWork interject={interject} />;
  if (planning || selected.length > 0) return <OrderBar />;
  if (!mustWait(view))
    return question ? (
      <QuestionPanel key={questionKey(view)} question={question} mayPass={mayPass} />
    ) : (
      <ActionBar />
    );
  if (curtains.heroesWait) {
    return (
      <Notice verb={t(curtainWords.close)} onClick={curtains.lower}>
        {t(curtainWords.heroesWait)}
      </Notice>
    );
  }
  return (
    <Waiting>
      {curtains.raised && (
        <Button data-play-for onClick={curtains.lower}>
          {t(seat === 'overlord' ? waitWords.playFor : waitWords.hideHands)}
        </Button>
      )}
    </Waiting>
  );
}

/** Under the board: whatever the table must do next. */
export function Dock(props: Props): ReactNode {
  return (
    <div className="dock">
      <NextStep {...props} />
    </div>
  );
}
