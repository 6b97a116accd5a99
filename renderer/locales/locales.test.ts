import { expect, test } from 'vitest';
import { declareWords } from './board.ts';

test('V1.2 in French, Battle says what a step costs', () => {
  expect(declareWords.battle.gives.fr).toContain('1 de fatigue par pas');
});
