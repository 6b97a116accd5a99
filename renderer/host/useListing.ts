import { useCallback, useEffect, useState } from 'react';
import type { ReplyOf, RequestOf, Route } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';

/** The routes that are asked with nothing. */
type Listing = { [Name in Route]: Record<string, never> extends RequestOf<Name> ? Name : never }[Route];

/** Something that the host keeps, undefined until it has arrived and null if it was refused, and the function that reads it again. */
export function useListing<Name extends Listing>(
  route: Name,
): [ReplyOf<Name> | null | undefined, () => Promise<void>] {
  const { ask } = useShell();
  const [value, setValue] = useState<ReplyOf<Name> | null>();
  const read = useCallback(async (): Promise<void> => {
    setValue(await ask(route, {} as RequestOf<Name>));
  }, [ask, route]);
  useEffect(() => void read(), [read]);
  return [value, read];
}
