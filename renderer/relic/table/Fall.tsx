import type { ReactNode } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import type { PlayerView, RelicView } from '../../../shared/relic/view/schema.ts';
import { isAbout, turnsIn } from '../../../shared/relic/view/summary.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Lines } from './Log.tsx';

export interface Fall {
  player: PlayerView;
  lines: Message[];
}

const FALLS = ['relic.log.vanquished', 'relic.log.routed'];

/** The turn's lines, if they bring one of this screen's players to 0 Life. */
export function fallIn(events: Message[], { players, plays }: RelicView): Fall | null {
  for (const lines of turnsIn(events)) {
    const fell = ({ id, name }: PlayerView): boolean =>
      plays.includes(id) && lines.some((line) => FALLS.includes(line.key) && isAbout(line, name));
    const player = players.find(fell);
    if (player) return { player, lines };
  }
  return null;
}

/** Holds the game while a vanquished player reads what it cost. */
export function FallDialog({ fall, onClose }: { fall: Fall; onClose(): void }): ReactNode {
  const { t } = useWords();
  const goOn = (
    <Button data-autofocus data-get-up tone="primary" onClick={onClose}>
      {t(relicTableWords.getUp)}
    </Button>
  );
  return (
    <Modal
      title={t(relicTableWords.fallen, { who: fall.player.name })}
      icon="broken-heart"
      actions={goOn}
      onClose={onClose}
    >
      <ol className="relic-lines">
        <Lines events={fall.lines} />
      </ol>
    </Modal>
  );
}
