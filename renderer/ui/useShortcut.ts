import { useKeyDown } from './useKeyDown.ts';

/** The focus was last moved by the keyboard, and not left behind by a click. */
let steering = false;

function noteInput(event: KeyboardEvent | PointerEvent): void {
  steering = 'key' in event && (steering || /^(Tab|Arrow)/.test(event.key));
}
window.addEventListener('pointerdown', noteInput, true);
window.addEventListener('keydown', noteInput, true);

function belongsElsewhere(event: KeyboardEvent, chord: string): boolean {
  if (document.querySelector('.modal, .menu')) return true;
  // The chat leaves the game playable, but what is typed there is no key of the game's.
  if (event.target instanceof Element && event.target.closest('.chat-panel')) return true;
  // Whoever has steered to a control expects these keys to press that one.
  if (chord === 'Enter') return steering && event.target !== document.body;
  const isControl = event.target instanceof HTMLButtonElement || event.target instanceof HTMLInputElement;
  return chord === 'Space' && steering && isControl;
}

/** Runs `action` on a key, unless a dialog or a menu is open. */
export function useShortcut(chord: string | undefined, action: () => void): void {
  const onKey = (pressed: string, event: KeyboardEvent): void => {
    if (pressed !== chord || belongsElsewhere(event, pressed)) return;
    event.preventDefault();
    if (!event.repeat) action();
  };
  useKeyDown(onKey, { capture: true });
}
