import type { ReactNode } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import { firstActionFor } from '../../../shared/dungeon/model/standing.ts';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { isGiven } from '../../dungeon/questions/standing.ts';
import { useWords } from '../../locales/language.tsx';
import { askWords } from '../../locales/standing.ts';
import { Button } from '../../ui/Button.tsx';

interface StopAskingProps {
  offers: readonly Offer[];
  view: DungeonView;
  onCommand(command: Command): void;
}

/** The standing answer to a menu that asks which action a hero declares. */
export function StopAsking({ offers, view, onCommand }: StopAskingProps): ReactNode {
  const { t } = useWords();
  const answer = view.turn && firstActionFor(view.turn.figureId);
  const asksForAction = offers.some(({ needs = [], route }) => needs.length > 1 && !route?.fatigue);
  if (!answer || !asksForAction || isGiven(view, answer)) return null;
  return (
    <Button
      className="button-small"
      tone="quiet"
      icon="speaker-off"
      data-stop-asking
      onClick={() => onCommand({ type: 'setStanding', answer, given: true })}
    >
      {t(askWords.never, { topic: answer.topic })}
    </Button>
  );
}
