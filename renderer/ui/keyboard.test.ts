import { expect, test } from 'vitest';
import { chordOf } from './keyboard.ts';
import { buttonOf } from './mouse.ts';

test.each([
  ['QWERTY', '6', 'Digit6', '', '6'],
  ['QWERTY', '!', 'Digit1', 'shift', '!'],
  ['QWERTY', '@', 'Digit2', 'shift', '@'],
  ['QWERTY', '=', 'Equal', 'ctrl', 'Mod++'],
  ['QWERTY', '+', 'Equal', 'ctrl shift', 'Mod++'],
  ['QWERTY', ' ', 'Space', '', 'Space'],
  ['AZERTY', '&', 'Digit1', '', '1'],
  ['AZERTY', '-', 'Digit6', '', '-'],
  ['AZERTY', '6', 'Digit6', 'shift', '6'],
  ['AZERTY', '-', 'Digit6', 'ctrl', 'Mod+-'],
  ['AZERTY', 'à', 'Digit0', 'ctrl', 'Mod+0'],
  ['AZERTY', '0', 'Digit0', 'ctrl shift', 'Mod+0'],
  ['AZERTY', 'z', 'KeyW', 'ctrl', 'Mod+Z'],
  ['AZERTY', 'M', 'Semicolon', 'ctrl shift', 'Mod+Shift+M'],
  ['AZERTY', '@', 'Digit0', 'ctrl alt', 'Alt+0'],
  ['a French Mac', '!', 'Digit8', '', '!'],
  ['a French Mac', '8', 'Digit8', 'shift', '8'],
  ['a French Mac', '§', 'Digit6', '', '6'],
  ['a French Mac', 'z', 'KeyW', 'meta shift', 'Mod+Shift+Z'],
  ['a keypad', '8', 'Numpad8', '', '8'],
  ['a keypad', 'ArrowUp', 'Numpad8', '', 'ArrowUp'],
  ['a keypad', 'PageDown', 'Numpad3', '', 'PageDown'],
  ['a keypad', 'Insert', 'Numpad0', 'ctrl', 'Mod+Insert'],
  ['a Russian keyboard', 'я', 'KeyZ', 'ctrl', 'Mod+Z'],
])('on %s, "%s" at %s with [%s] reads %s', (_layout, key, code, held, chord) => {
  const [ctrlKey, metaKey, altKey, shiftKey] = ['ctrl', 'meta', 'alt', 'shift'].map((name) =>
    held.includes(name),
  );
  expect(chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey })).toBe(chord);
});

test('Ctrl+click is a right click on a Mac, and nowhere else', () => {
  expect(buttonOf({ button: 0, ctrlKey: true }, 'MacIntel')).toBe(2);
  expect(buttonOf({ button: 0, ctrlKey: false }, 'MacIntel')).toBe(0);
  expect(buttonOf({ button: 0, ctrlKey: true }, 'Win32')).toBe(0);
});
