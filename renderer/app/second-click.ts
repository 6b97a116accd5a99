import { keyOf } from '../ui/keyboard.ts';
import { LEFT_BUTTON } from '../ui/mouse.ts';

/**
 * What a click acts on. Anything else is text or a field, where a double click has a meaning of its own.
 * Inside `:is`, a browser that has no `:has` passes over it, where it would otherwise throw.
 */
const CONTROLS =
  'button, a, summary, canvas, [role^="menuitem"], [role="option"], :is(label:has([type="file"], [role="switch"]))';
/** Marks what is meant to be pressed several times running, such as a stepper's + or Undo. */
const REPEATS = '[data-repeats="true"]';
/** Two presses further apart than this many pixels are two gestures. */
const SAME_PLACE = 24;
const DRAG_PIXELS = 8;
/** The system counts a mouse's clicks, at the pace that its owner has set, but not a finger's. */
const DOUBLE_TAP_MS = 250;
const REST_OF_A_CLICK = ['pointerup', 'mousedown', 'mouseup', 'click', 'dblclick'] as const;

const distance = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

const controlUnder = ({ target }: Event): Element | null =>
  target instanceof Element ? (target.closest(CONTROLS) ?? target) : null;

function takesSecondClick(control: Element | null, { pointerType }: PointerEvent): boolean {
  if (!control?.matches(CONTROLS) || control.closest(REPEATS)) return true;
  // On a board, a first tap only shows what a second would do.
  return pointerType === 'touch' && control.matches('canvas');
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** A key that is held down presses one button, and not each that takes the focus after it. */
function dropHeldEnter(event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLTextAreaElement;
  if (event.repeat && keyOf(event) === 'Enter' && !isTyping && !controlUnder(event)?.closest(REPEATS))
    swallow(event);
}

/**
 * One gesture does one thing, on every screen: the second click of a double click is dropped, unless it lands on
 * what the first did and that takes repeats. Only `mousedown` tells which click it is, and menus, dialogs and boards
 * act before that, on `pointerdown`. So a doubtful press is held back, and sent on if it proves to be a first click or a drag.
 */
export function guardSecondClicks(): void {
  let last: { press: PointerEvent; control: Element | null; releasedAt: number } | null = null;
  let held: { press: PointerEvent; mayDrag: boolean } | null = null;

  /** False if a listener prevented its default. */
  function sendOn(press: PointerEvent): boolean {
    held = null;
    return press.target?.dispatchEvent(new PointerEvent(press.type, press)) ?? true;
  }

  function onPress(press: PointerEvent): void {
    if (!press.isTrusted) return;
    const first = last;
    const control = controlUnder(press);
    const isPlain = press.button === LEFT_BUTTON && press.isPrimary;
    // The first finger of a pinch.
    if (held && !press.isPrimary) sendOn(held.press);
    held = null;
    last = isPlain ? { press, control, releasedAt: -Infinity } : null;
    if (!isPlain || !first || distance(first.press, press) > SAME_PLACE) return;
    if (press.pointerType === 'touch' && press.timeStamp - first.releasedAt > DOUBLE_TAP_MS) return;
    const isSameControl = control === first.control;
    if (isSameControl && takesSecondClick(control, press)) return;
    held = { press, mayDrag: isSameControl && control instanceof HTMLCanvasElement };
    press.stopImmediatePropagation();
  }

  function onMove(move: PointerEvent): void {
    if (held?.mayDrag && move.buttons !== 0 && distance(held.press, move) > DRAG_PIXELS) sendOn(held.press);
  }

  function onRest(event: MouseEvent): void {
    if (last && event.type === 'pointerup') last.releasedAt = event.timeStamp;
    // A click that counts none comes from the keyboard.
    if (!held || (event.type === 'click' && event.detail === 0)) return;
    const isFirstClick = event.type === 'mousedown' && event.detail < 2 && held.press.pointerType !== 'touch';
    if (!isFirstClick || !sendOn(held.press)) swallow(event);
  }

  window.addEventListener('pointerdown', onPress, true);
  window.addEventListener('pointermove', onMove, true);
  for (const type of REST_OF_A_CLICK) window.addEventListener(type, onRest, true);
  window.addEventListener('keydown', dropHeldEnter, true);
}
