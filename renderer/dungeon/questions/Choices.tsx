import type { ReactNode } from 'react';
import type { QuestionView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { questionWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { LookAtFeats } from '../feats/LookAtFeats.tsx';
import { OfferButton } from '../offers/OfferButton.tsx';
import { OfferMenu } from '../offers/OfferMenu.tsx';
import { offerKey } from '../offers/offers.ts';
import { usePlay } from '../play/play-context.ts';
import { type Answer, usefulAnswers } from './answers.ts';
import { Changes } from './Changes.tsx';

const MAX_BUTTONS = 6;
/** The best use of surges is nearly always taken, so few others crowd it. */
const MAX_SPEND_BUTTONS = 3;
const LAST_DIGIT = 9;

const wordsOf = ({ offer, changes }: Answer): string => JSON.stringify([offer.label, offer.detail, changes]);

/** Spaces that read the same can be told apart only on the board, so the panel keeps the first. */
function distinct(answers: Answer[]): Answer[] {
  const isFirst = (answer: Answer): boolean =>
    answers.find((other) => wordsOf(other) === wordsOf(answer)) === answer;
  return answers.filter((answer) => !answer.offer.cells || isFirst(answer));
}

/** The first few, and the last, which is how a question is declined. One place is left for the menu. */
function asButtons(answers: Answer[], room: number): Answer[] {
  return answers.length > room ? [...answers.slice(0, room - 2), ...answers.slice(-1)] : answers;
}

function AnswerButton({ offer, changes, place }: Answer & { place: number }): ReactNode {
  const { say } = useWords();
  const { label, detail, icon, feat } = offer;
  const look =
    place === 1
      ? ({ tone: 'primary', chord: 'Enter', 'data-autofocus': true } as const)
      : { chord: place <= LAST_DIGIT ? String(place) : undefined };
  return (
    <OfferButton offer={offer} detailed className={feat ? 'feat' : ''} data-deck={feat?.deck} {...look}>
      {icon && <Icon name={icon} />}
      <span className="offer-words">
        {say(label)}
        <Changes changes={changes} />
        {detail && <small>{say(detail)}</small>}
      </span>
    </OfferButton>
  );
}

export function Choices({ question }: { question: Extract<QuestionView, { kind: 'choice' }> }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const answers = usefulAnswers(view);
  const plain = answers.filter(({ offer }) => !offer.feat);
  const feats = answers.filter(({ offer }) => offer.feat);
  const listed = distinct(plain);
  const shown = asButtons(listed, question.topic === 'spend' ? MAX_SPEND_BUTTONS : MAX_BUTTONS);
  const others = listed.filter((answer) => !shown.includes(answer));
  const othersButton = (
    <Button data-group="others">{t(questionWords.otherWays, { count: others.length })}</Button>
  );
  const buttons = (some: Answer[], before: number): ReactNode =>
    some.map((answer, index) => (
      <AnswerButton key={offerKey(answer.offer)} {...answer} place={before + index + 1} />
    ));
  return (
    <div className="question-body">
      {question.item && <ItemCard item={question.item} tier={view.tier} />}
      <div className="choices scrolls">
        {buttons(shown, 0)}
        {others.length > 0 && (
          <OfferMenu
            offers={others.map(({ offer }) => offer)}
            noteOn={(offer) => <Changes changes={others.find((each) => each.offer === offer)?.changes} />}
            trigger={othersButton}
          />
        )}
        {buttons(feats, shown.length)}
        {question.curtained && <LookAtFeats />}
        {listed.length < plain.length && <p className="muted">{t(questionWords.orBoard)}</p>}
      </div>
    </div>
  );
}
