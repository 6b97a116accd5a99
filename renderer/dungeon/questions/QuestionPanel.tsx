import { memo, type ReactNode, useEffect, useRef } from 'react';
import type { QuestionView } from '../../../shared/dungeon/view/schema.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { askedWords } from '../../locales/play.ts';
import { Portrait } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { colourOf } from '../play/figure-colour.ts';
import { figureIn, usePlay } from '../play/play-context.ts';
import { SIDE_ICONS } from '../play/side-icons.ts';
import { Choices } from './Choices.tsx';
import { Faces } from './Faces.tsx';
import { Reroll } from './Reroll.tsx';
import { SecrecyPause } from './SecrecyPause.tsx';
import { StandingMenu } from './StandingMenu.tsx';

/** Takes the action bar's place, and leaves the board free to be looked at and clicked. */
export const QuestionPanel = memo(function QuestionPanel({
  question,
  mayPass,
}: {
  question: QuestionView;
  /** The board is still, and nobody has just undone their way back to this question. */
  mayPass: boolean;
}): ReactNode {
  const { t, say } = useWords();
  const { view } = usePlay();
  const figure = figureIn(view, question.figureId);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.querySelector('.modal, .menu')) return;
    panel.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  }, []);
  return (
    <section
      ref={panel}
      className="question"
      aria-label={say(question.prompt)}
      data-question={question.kind}
      data-topic={question.kind === 'choice' ? question.topic : question.kind}
      data-side={question.side}
    >
      <header>
        <Portrait
          icon={figure?.icon ?? SIDE_ICONS[question.side]}
          colour={figure ? colourOf(figure) : null}
          size={30}
        />
        <p className="grow">
          <Said message={question.prompt} />
          <small className="stakes">
            {positioned(view.advice?.stakes ?? []).map(([position, stake]) => (
              <span key={position}>
                <Said message={stake} />{' '}
              </span>
            ))}
          </small>
        </p>
        <StandingMenu />
        <span className="asked">{t(askedWords[question.side])}</span>
      </header>
      {question.kind === 'choice' && <Choices question={question} />}
      {question.kind === 'reroll' && <Reroll question={question} />}
      {question.kind === 'faces' && <Faces dice={question.dice} />}
      {mayPass && <SecrecyPause />}
    </section>
  );
});
