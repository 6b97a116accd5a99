import { useEffect, useEffectEvent } from 'react';

/** The focus was last moved by the keyboard, and not left behind by a click. */
let steering = false;

function noteInput(event: KeyboardEvent | PointerEvent): void {
  steering = 'key' in event && (steering || /^(Tab|Arrow)/.test(event.key));
}
window.addEventListener('pointerdown', noteInput, true);
window.addEventListener('keydown', noteInput, true);

/** Such as `N`, `1`, `Space` or `Mod+Shift+Z`. Digits go by position, as French keyboards shift them. */
function chordOf(event: KeyboardEvent): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const letter = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const key = event.code === 'Space' ? 'Space' : (digit ?? letter);
  if (event.altKey) return `Alt+${key}`;
  if (!event.ctrlKey && !event.metaKey) return key;
  return event.shiftKey ? `Mod+Shift+${key}` : `Mod+${key}`;
}

function belongsElsewhere(event: KeyboardEvent, chord: string): boolean {
  if (document.querySelector('.modal, .menu')) return true;
  // Whoever has steered to a control expects these keys to press that one.
  if (chord === 'Enter') return steering && event.target !== document.body;
  return chord === 'Space' && steering && event.target instanceof HTMLButtonElement;
}

/** Runs `action` on a key, unless a dialog or a menu is open. */
export function useShortcut(chord: string | undefined, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (!chord) return;
    const onKey = (event: KeyboardEvent): void => {
      if (chordOf(event) !== chord || belongsElsewhere(event, chord)) return;
      event.preventDefault();
      if (!event.repeat) act();
    };
    // In the capture phase, a dialog that Escape is about to close is still there to be seen.
    window.addEventListener('keydown', onKey, true);
    return () => window.removeEventListener('keydown', onKey, true);
  }, [chord]);
}
