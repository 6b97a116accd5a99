import type { ReactNode } from 'react';
import type { BoardProps } from './props.ts';

export function Board(_props: BoardProps): ReactNode {
  return <div className="board" data-board data-busy="false" />;
}
