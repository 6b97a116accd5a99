import { useMemo, useSyncExternalStore } from 'react';
import { z } from 'zod';
import { usePlace } from '../../app/place.ts';

const large = matchMedia('(min-width: 1800px)');

function watchWidth(onChange: () => void): () => void {
  large.addEventListener('change', onChange);
  return () => large.removeEventListener('change', onChange);
}

export interface Television {
  isOn: boolean;
  toggle(): void;
}

/** A large screen that nobody sits at is taken for a television, until someone says otherwise. Null on a phone. */
export function useTelevision(isUnattended: boolean, isPhone: boolean): Television | null {
  const isLarge = useSyncExternalStore(watchWidth, () => large.matches);
  const [chosen, choose] = usePlace('television', z.boolean().nullable(), null);
  const isOn = chosen ?? (isUnattended && isLarge);
  return useMemo(() => (isPhone ? null : { isOn, toggle: () => choose(!isOn) }), [isPhone, isOn, choose]);
}
