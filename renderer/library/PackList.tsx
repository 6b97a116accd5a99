import { type ComponentProps, type ReactNode, useState } from 'react';
import type { LocalText } from '../../shared/core/text.ts';
import { useWords } from '../locales/language.tsx';
import { packWords } from '../locales/packs.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Modal.tsx';
import { ProblemList } from '../ui/ProblemList.tsx';
import { Toggle } from '../ui/Toggle.tsx';

interface ListedPack {
  id: string;
  name: LocalText;
  author: string | null;
  enabled: boolean;
  problems: ComponentProps<typeof ProblemList>['problems'];
}

interface Props<Card> {
  /** What a pack holds, part by part. Null if it cannot be used. */
  contentsOf(card: Card): string[] | null;
  /** What removing it means for games that use it. */
  warningOf(card: Card): string;
  /** More buttons for its row. */
  actionsOf?(card: Card): ReactNode;
  onEnable(id: string, enabled: boolean): void;
  onRemove(id: string): void;
}

function PackRow<Card extends ListedPack>({ card, ...props }: Props<Card> & { card: Card }): ReactNode {
  const { t, text } = useWords();
  const [removing, setRemoving] = useState(false);
  const { id, name, author, enabled, problems } = card;
  const contents = props.contentsOf(card) ?? [t(packWords.unusable)];
  return (
    <li className="own-pack card stack" data-pack={id}>
      <div className="row">
        <Toggle
          label={text(name)}
          detail={[...contents, ...(author ? [author] : [])].join(' · ')}
          checked={enabled}
          onChange={(checked) => props.onEnable(id, checked)}
        />
        {props.actionsOf?.(card)}
        <Button data-remove tone="quiet" icon="trash-can" onClick={() => setRemoving(true)}>
          {t(packWords.remove)}
        </Button>
      </div>
      {enabled && problems.length > 0 && <ProblemList problems={problems} />}
      {removing && (
        <Confirm
          danger
          icon="trash-can"
          title={t(packWords.removeTitle)}
          verb={t(packWords.remove)}
          onConfirm={() => props.onRemove(id)}
          onClose={() => setRemoving(false)}
        >
          {props.warningOf(card)}
        </Confirm>
      )}
    </li>
  );
}

/** A player's packs for either game, each with its switch. */
export function PackList<Card extends ListedPack>({
  cards,
  ...props
}: Props<Card> & { cards: Card[] }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <h3 className="caption">{t(packWords.list)}</h3>
      <ul className="stack">
        {cards.length === 0 && <li className="muted">{t(packWords.none)}</li>}
        {cards.map((card) => (
          <PackRow key={card.id} card={card} {...props} />
        ))}
      </ul>
    </>
  );
}
