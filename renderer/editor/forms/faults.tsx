import { createContext, type ReactNode, useContext } from 'react';
import type { CardProblem } from '../../../shared/routes/workshop.ts';

type Key = string | number;

/** What is wrong in the part of a card that is being drawn. Paths count from that part. */
export const FaultsContext = createContext<readonly CardProblem[]>([]);

/** Narrows the faults to those under a path. */
export function Within({ path, children }: { path: Key[]; children: ReactNode }): ReactNode {
  const inside = useContext(FaultsContext)
    .filter((fault) => path.every((key, depth) => fault.path[depth] === key))
    .map((fault) => ({ ...fault, path: fault.path.slice(path.length) }));
  return <FaultsContext value={inside}>{children}</FaultsContext>;
}

/** The faults under these keys, or under any if none is given. `undefined` stands for the part itself. */
export function Faults({ keys }: { keys?: (Key | undefined)[] }): ReactNode {
  const faults = useContext(FaultsContext).filter(({ path }) => !keys || keys.includes(path[0]));
  const bySentence = new Map(faults.map(({ message, severity }) => [message, severity]));
  return [...bySentence].map(([message, severity]) => (
    <small
      key={message}
      className={severity === 'error' ? 'refused' : 'field-warning'}
      role="alert"
      data-fault
    >
      {message}
    </small>
  ));
}
