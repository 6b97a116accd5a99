import { keepPlace } from '../app/place.ts';
import type { Destination } from './destination.ts';

/** Says where the campaign page opens next. It outlives the page, which is taken down while a game is on the table. */
export const headFor = (next: Destination): void => keepPlace('campaign', next);
