import type { ComponentType } from 'react';
import type { ReplayBoardProps } from './board-props.ts';

type Board = ComponentType<ReplayBoardProps>;

/** A game's folder gives its board in a `ReplayBoard.tsx`. */
const BOARDS = import.meta.glob<Board>('../*/ReplayBoard.tsx', { eager: true, import: 'ReplayBoard' });

export const replayBoardOf = (game: string): Board | undefined => BOARDS[`../${game}/ReplayBoard.tsx`];
