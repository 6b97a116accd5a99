import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { boardWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import { keyOf } from '../../ui/keyboard.ts';
import { positioned } from '../../ui/positioned.ts';
import type { Choice } from '../offers/choices.ts';
import { OfferEntry } from './OfferEntry.tsx';

interface OfferMenuProps {
  offers: Offer[];
  view: DungeonView;
  onPreview(offer: Offer): void;
  onChoose(choice: Choice): void;
  onClose(): void;
  /** What is pointed at, above the offers, and the danger of taking one, below them. */
  heading?: ReactNode;
  footing?: ReactNode;
}

const FOCUS_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowRight: 1,
  Tab: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

/** Asks which of several things is meant. The likeliest has the focus, so Enter takes it. */
export function OfferMenu({ offers, onClose, heading, footing, ...shared }: OfferMenuProps): ReactNode {
  const { t } = useWords();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.querySelector('button')?.focus({ preventScroll: true }), []);

  // A press on the board itself is left to the board, where it may confirm.
  const onPress = useEffectEvent(({ target }: PointerEvent): void => {
    if (target instanceof Element && !target.closest('.board-surface, .board-menu')) onClose();
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('pointerdown', (event) => onPress(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const key = keyOf(event.nativeEvent);
    const step = key === 'Tab' && event.shiftKey ? -1 : FOCUS_STEPS[key];
    if (key === 'Escape') onClose();
    if (!step) return;
    event.preventDefault();
    const buttons = [...(root.current?.querySelectorAll('button') ?? [])];
    const current = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at((current + step) % buttons.length)?.focus();
  }

  return (
    <div
      ref={root}
      role="dialog"
      aria-label={t(boardWords.menu)}
      className="menu board-card board-menu"
      tabIndex={-1}
      data-board-menu
      onKeyDown={onKeyDown}
    >
      {heading}
      {positioned(offers.filter(({ refusal }) => !refusal)).map(([position, offer]) => (
        <OfferEntry key={position} offer={offer} {...shared} />
      ))}
      {footing}
    </div>
  );
}
