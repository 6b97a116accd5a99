export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** The signs that do something in the app. French keyboards print some of them on the row of digits. */
const SIGNS: Record<string, string> = { '+': '+', '=': '+', '-': '-', '!': '!', ' ': 'Space' };
const OTHER_ALPHABET = /^(?!\p{Script=Latin})\p{Letter}$/u;

/**
 * What is printed on a key, such as `N`, `1`, `-`, `Space` or `ArrowUp`. Its position counts only where the
 * character means nothing here: French keyboards shift their digits, and others print Latin letters beside their own.
 */
export function keyOf({ key, code, shiftKey }: KeyPress): string {
  const sign = SIGNS[key];
  if (sign) return sign;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit && !shiftKey && !/^\d$/.test(key)) return digit;
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  if (letter && OTHER_ALPHABET.test(key)) return letter;
  return key.length === 1 ? key.toUpperCase() : key;
}

/** Such as `N`, `Mod+0` or `Mod+Shift+Z`. Shift counts only with a letter, as digits and signs may need it. */
export function chordOf(press: KeyPress): string {
  const key = keyOf(press);
  if (press.altKey) return `Alt+${key}`;
  if (!press.ctrlKey && !press.metaKey) return key;
  return press.shiftKey && /^[A-Z]$/.test(key) ? `Mod+Shift+${key}` : `Mod+${key}`;
}
