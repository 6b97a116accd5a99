import { memo, type ReactNode } from 'react';
import type { StandingAnswer } from '../../../shared/dungeon/model/standing.ts';
import { useWords } from '../../locales/language.tsx';
import { askedWords } from '../../locales/play.ts';
import { askWords, standingWords, topicWords } from '../../locales/standing.ts';
import { CloseButton } from '../../ui/Button.tsx';
import { figureIn, usePlay } from '../play/play-context.ts';

function Given({ answer }: { answer: StandingAnswer }): ReactNode {
  const { t, text } = useWords();
  const { view, send } = usePlay();
  const { figureId, topic, ask } = answer;
  const hero = figureIn(view, figureId);
  const hand = view.sheets.find((sheet) => sheet.figureId === figureId)?.feats.hand;
  const card = hand?.find(({ id }) => id === answer.feat);
  const subject = `${hero ? text(hero.name) : t(askedWords.overlord)} · ${t(topicWords[topic])}`;
  const said = t(askWords[ask], { topic, feat: card ? text(card.name) : '' });
  return (
    <li className="row" data-ask={ask}>
      <span className="grow">
        <small>{subject}</small>
        {said}
      </span>
      <CloseButton
        aria-label={t(standingWords.takeBack, { answer: `${subject} · ${said}` })}
        onClick={() => send({ type: 'setStanding', answer, given: false })}
      />
    </li>
  );
}

/** The standing answers given at this seat, each a click away from being taken back. */
export const StandingList = memo(function StandingList(): ReactNode {
  const { t } = useWords();
  const { standing, result } = usePlay().view;
  if (standing.length === 0 || result) return null;
  return (
    <section className="standing-list" data-standing>
      <h2 className="caption">{t(standingWords.title)}</h2>
      <ul className="scrolls">
        {standing.map((answer) => (
          <Given key={JSON.stringify(answer)} answer={answer} />
        ))}
      </ul>
    </section>
  );
});
