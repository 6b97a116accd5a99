import { useEffect, useEffectEvent } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useShell } from '../../app/shell.ts';
import { useLatest } from '../../host/useNotice.ts';
import { heroesWithoutPhone, waitsForOneOf } from './heroes-at-host.ts';

export interface Curtains {
  /** This screen is shared, and shows for now what only one side may see. */
  raised: boolean;
  /** No hero is played at this screen, so the overlord need never give it back. */
  overlordsOwn: boolean;
  /** The game waits for a hero who is played at this screen. */
  heroesWait: boolean;
  lower(): void;
}

const [loading] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
/** The heroes may be looking at a screen that has just crashed, so its secrets wait to be asked for. */
let isBackFromCrash = loading?.type === 'reload';

/** Raises and lowers the curtains whenever nobody should have to think of it. */
export function useCurtains(view: DungeonView, settled: boolean, takeSeat: (seat: string) => void): Curtains {
  const { screen } = useShell();
  const { audience, guests = [], roles = [] } = useLatest('company')?.company ?? {};
  const isHero = (id: string): boolean => view.sheets.some(({ figureId }) => figureId === id);
  const lower = (): void => takeSeat(screen === 'audience' ? 'party' : 'table');

  const mustHideHands = view.seat === 'heroes' && view.waitingFor !== 'heroes' && settled;
  const hideHands = useEffectEvent(lower);
  useEffect(() => {
    if (mustHideHands) hideHands();
  }, [mustHideHands]);

  // With the heroes at their own window, this screen is the overlord's, if that is a person with no phone.
  const hasWindow = audience?.open ?? false;
  const isOverlordAway = view.bots.overlord !== null || roles.some(({ id, heldBy }) => heldBy && !isHero(id));
  const isOverlordsOwn = hasWindow && !isOverlordAway;
  const handOver = useEffectEvent((own: boolean) => {
    if (own !== (view.seat === 'overlord')) takeSeat(own ? 'overlord' : 'table');
  });
  useEffect(() => {
    if (!isBackFromCrash) handOver(isOverlordsOwn);
    isBackFromCrash = false;
  }, [isOverlordsOwn]);

  const playedHere = hasWindow ? [] : heroesWithoutPhone(view, guests);
  return {
    raised: view.seat === 'overlord' || view.seat === 'heroes',
    overlordsOwn: view.seat === 'overlord' && playedHere.length === 0,
    heroesWait: view.seat === 'overlord' && waitsForOneOf(view, playedHere),
    lower,
  };
}
