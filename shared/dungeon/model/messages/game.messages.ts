// Named so that the window and the import of saved games find these sentences, as they find every game's.
export { dungeonMessages as messages } from './index.ts';
