import type { ReactNode } from 'react';
import { readSource } from '../../../shared/relic/source.ts';
import type { QuestionView, RelicView } from '../../../shared/relic/view/schema.ts';
import type { TableControls } from '../../host/useTable.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { relicQuestionWords, relicTableWords } from '../../locales/relic.ts';
import { BotPace } from '../../seats/BotPace.tsx';
import { CardList } from '../cards/CardFace.tsx';
import { Die } from '../cards/Die.tsx';
import { CurtainButton } from '../table/Curtain.tsx';
import { PlayerPortrait } from '../table/Players.tsx';
import { useRelic } from '../table/relic-context.ts';
import { Answers } from './Answers.tsx';
import { Contest } from './Contest.tsx';
import { hasSecrets, isLaidOut } from './offers.ts';
import { Source } from './Source.tsx';
import { Stakes } from './Stakes.tsx';

/** Cards and sheets to pick from need the room of the board. */
export const needsRoom = (view: RelicView): boolean => view.offers.some((offer) => isLaidOut(view, offer));

/** What is left on show from the turn before is not this question's business. */
export const isTurnStart = ({ source, prompt }: QuestionView): boolean =>
  source === 'rule:R6.1' || prompt.key === 'relic.ask.path';

/** The roll and the cards that the question is about. While dice are owed, the stakes stand for the cards. */
function Facts({ question }: { question: QuestionView }): ReactNode {
  const { view } = useRelic();
  const { contest, shown } = view;
  if (isTurnStart(question) || needsRoom(view)) return null;
  const { kind, id } = readSource(question.source);
  // Wares stay on show after a shop has closed, and say nothing of the space's next question.
  const isAboutSpace = kind === 'space' && question.prompt.key !== 'relic.ask.enemies';
  const isOurs = view.plays.includes(question.who);
  const stakes = isOurs && question.stakes;
  const others = isAboutSpace || (isOurs && kind === 'card') ? [] : shown.filter((other) => other !== id);
  return (
    <>
      {stakes && <Stakes stakes={stakes} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control */}
      <div className="relic-facts scrolls" tabIndex={0}>
        {contest && <Contest contest={contest} />}
        {!stakes && <CardList ids={kind === 'card' ? [id, ...others] : others} />}
      </div>
    </>
  );
}

interface Props {
  table: TableControls;
  question: QuestionView;
  /** The program is giving the answer, and a click would race it. */
  isPassing: boolean;
}

/** Who must decide, why, what is at stake, and all the answers. */
export function Question({ table, question, isPassing }: Props): ReactNode {
  const { t, text } = useWords();
  const { view } = useRelic();
  const { turn, players, plays, mayPeek } = view;
  const asked = players[question.who];
  const isOurs = plays.includes(question.who);
  if (!asked) return null;
  return (
    <section className="relic-question relic-panel" data-ours={isOurs} data-roomy={needsRoom(view)}>
      <header aria-live="polite">
        <PlayerPortrait player={asked} size={40} />
        <div className="grow">
          <strong>{text(asked.name)}</strong>
          <Source question={question} />
        </div>
        {turn?.phase === 'movement' && turn.roll !== null && <Die face={turn.roll} />}
        <h2>{isOurs ? <Said message={question.prompt} /> : t(relicTableWords.deciding)}</h2>
      </header>
      <Facts question={question} />
      <Answers isLocked={isPassing} />
      {isOurs && mayPeek && hasSecrets(view, asked) && <CurtainButton table={table} player={asked} />}
      {isOurs && question.passesByItself && <small>{t(relicQuestionWords.passesByItself)}</small>}
      {table.snapshot.botToPlay && !isOurs && <BotPace />}
    </section>
  );
}
