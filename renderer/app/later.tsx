import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { loadUsualIcons } from '../ui/icon-paths.ts';

const FIRST_LOOK_MS = 300;

const fetchers: (() => Promise<unknown>)[] = [];

/**
 * A component whose code is fetched when it is first drawn, so that the home screen does not wait for it.
 * React's own `lazy` would hold it back for 300 ms.
 */
export function later<Props extends object>(
  load: () => Promise<(props: Props) => ReactNode>,
): ComponentType<Props> {
  let known: { Loaded: ComponentType<Props> } | undefined;
  async function fetchCode(): Promise<typeof known> {
    // With its icons, so that none of them comes in late.
    const [Loaded] = await Promise.all([load(), loadUsualIcons()]);
    known ??= { Loaded };
    return known;
  }
  fetchers.push(fetchCode);

  return function Later(props) {
    const [found, setFound] = useState(known);
    const [fault, setFault] = useState<unknown>(null);
    useEffect(() => void fetchCode().then(setFound, setFault), []);
    if (fault) throw fault;
    return found && <found.Loaded {...props} />;
  };
}

/** While the player looks at this screen, fetches the others, so that none of them opens on a blank. */
export function useFetchAhead(): void {
  useEffect(() => {
    let isWanted = true;
    async function fetchAll(): Promise<void> {
      // One that fails says so when it is drawn.
      for (const fetchCode of fetchers) if (isWanted) await fetchCode().catch(() => {});
    }
    const timer = setTimeout(fetchAll, FIRST_LOOK_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, []);
}
