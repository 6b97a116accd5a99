import { expect, test } from 'vitest';
import { z } from 'zod';
import { actionSchema } from '../../../shared/dungeon/model/powers/actions.ts';
import { conditionSchema } from '../../../shared/dungeon/model/powers/conditions.ts';
import { targetSchema } from '../../../shared/dungeon/model/powers/targets.ts';
import { actionWords, conditionWords, targetWords } from '../../../shared/dungeon/reference/powers/parts.ts';
import { keyWords } from '../../locales/workshop.ts';
import { required, starterOf } from './starters.ts';

const VOCABULARY = [
  ['condition', conditionSchema, conditionWords],
  ['target', targetSchema, targetWords],
  ['action', actionSchema, actionWords],
];

test.each(VOCABULARY)('every %s is offered as a valid one, in words of its own', (_name, kinds, wordsFor) => {
  const starters = kinds.options.map(starterOf);
  expect(starters.filter((starter) => !kinds.safeParse(starter).success)).toEqual([]);
  for (const language of ['en', 'fr']) {
    const said = starters.filter(({ among }) => !among).map((starter) => wordsFor(starter, language));
    expect(said.filter((words, index) => said.indexOf(words) !== index)).toEqual([]);
  }
});

test.each(VOCABULARY)('every number and switch of a %s has a label', (_name, kinds) => {
  const unlabelled = kinds.options
    .flatMap(({ shape }) => Object.entries(shape))
    .filter(([, field]) => required(field) instanceof z.ZodNumber || required(field) instanceof z.ZodBoolean)
    .map(([key]) => key)
    .filter((key) => !(key in keyWords));
  expect(unlabelled).toEqual([]);
});
