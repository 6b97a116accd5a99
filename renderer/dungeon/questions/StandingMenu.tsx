import type { ReactNode } from 'react';
import type { Feat } from '../../../shared/dungeon/model/content/feat-schema.ts';
import type { StandingAnswer } from '../../../shared/dungeon/model/standing.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { askWords, standingWords } from '../../locales/standing.ts';
import { Button } from '../../ui/Button.tsx';
import { KeyCap } from '../../ui/KeyCap.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { offersOfType } from '../offers/offers.ts';
import { usePlay } from '../play/play-context.ts';
import { choiceOf } from './answers.ts';
import { isGiven, isReaction, playing } from './standing.ts';

const CHORD = 'L';

/** The cards in view that the hero could be asked about, and has not yet said to play. */
function cardsToReady(view: DungeonView, { figureId, topic }: StandingAnswer): Feat[] {
  const sheet = view.sheets.find((each) => each.figureId === figureId);
  if (!sheet || (topic !== 'feat' && topic !== 'spend')) return [];
  const hand = sheet.feats.hand ?? [];
  return hand
    .filter((feat, index) => hand.findIndex(({ id }) => id === feat.id) === index)
    .filter((feat) => isReaction(feat) && !isGiven(view, playing(sheet.figureId, feat)));
}

/** Answers this question and those like it ahead of time. */
export function StandingMenu(): ReactNode {
  const { t, text, say } = useWords();
  const { view, send } = usePlay();
  const { standing = [], usual } = view.advice ?? {};
  const [first] = standing;
  if (!first) return null;
  const give = (answer: StandingAnswer) => (): void => send({ type: 'setStanding', answer, given: true });
  const usualOffer = offersOfType(view, 'choose').find((offer) => choiceOf(offer) === usual);
  const isFixed =
    usualOffer && !['spend', 'bash', 'morph', 'daze', 'swallow', 'wanderer'].includes(first.topic);
  const otherwise = isFixed
    ? t(standingWords.otherwise, { answer: say(usualOffer.label) })
    : t(standingWords.advised);
  const cards = cardsToReady(view, first);
  const trigger = (
    <Button className="button-small standing-menu" tone="quiet" icon="speaker-off" data-standing-menu>
      {t(standingWords.menu)} <KeyCap chord={CHORD} />
    </Button>
  );
  return (
    <Menu trigger={trigger} side="top" chord={CHORD}>
      {standing.map((answer) => (
        <MenuItem
          key={answer.ask}
          data-ask={answer.ask}
          detail={answer.ask === 'always' ? undefined : otherwise}
          onSelect={give(answer)}
        >
          {t(askWords[answer.ask], { topic: answer.topic })}
        </MenuItem>
      ))}
      {cards.length > 0 && <MenuSeparator />}
      {cards.map((feat) => (
        <MenuItem
          key={feat.id}
          icon={feat.icon}
          data-ask="play"
          data-card={feat.id}
          onSelect={give(playing(first.figureId ?? '', feat))}
        >
          {t(askWords.play, { feat: text(feat.name) })}
        </MenuItem>
      ))}
    </Menu>
  );
}
