import { useLayoutEffect } from 'react';

let users = 0;

/** Gives the whole page Relic's look. With `body:has(.relic)`, every screen of the app would be restyled at each change. */
export function useRelicTheme(): void {
  useLayoutEffect(() => {
    const count = (change: number): void => {
      users += change;
      document.body.classList.toggle('relic-theme', users > 0);
    };
    count(1);
    return () => count(-1);
  }, []);
}
