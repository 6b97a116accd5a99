export * from '../../shared/dungeon/reference/card-words.ts';
