import type { ReactNode } from 'react';
import type { Feat } from '../../../shared/dungeon/model/content/feat-schema.ts';
import { ASKING_LEVELS } from '../../../shared/dungeon/model/standing.ts';
import { useWords } from '../../locales/language.tsx';
import { askWords, standingWords } from '../../locales/standing.ts';
import { Button } from '../../ui/Button.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { usePlay } from '../play/play-context.ts';
import { isGiven, playing } from '../questions/standing.ts';

/** When a hero is offered feats against attacks. */
export function FeatAsking({ figureId }: { figureId: string }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const given = ASKING_LEVELS.find((ask) => isGiven(view, { figureId, topic: 'feat', ask }));
  return (
    <Segments
      className="guard-modes feat-asking"
      label={t(standingWords.menu)}
      values={ASKING_LEVELS}
      value={given ?? (view.options.fewerQuestions ? 'matters' : 'always')}
      show={(ask) => t(askWords[ask], { topic: 'feat' })}
      onChange={(ask) => send({ type: 'setStanding', answer: { figureId, topic: 'feat', ask }, given: true })}
    />
  );
}

export function PlayWhenItApplies({ figureId, feat }: { figureId: string; feat: Feat }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const answer = playing(figureId, feat);
  const isReady = isGiven(view, answer);
  return (
    <Button
      className="button-small"
      data-ready-card
      tone={isReady ? 'primary' : 'plain'}
      icon={isReady ? 'check-mark' : undefined}
      aria-pressed={isReady}
      onClick={() => send({ type: 'setStanding', answer, given: !isReady })}
    >
      {t(standingWords.playCard)}
    </Button>
  );
}
