import { useEffect, useEffectEvent } from 'react';
import type { Notice } from '../../shared/protocol.ts';
import { host } from './host.ts';

export function useNotice(onNotice: (notice: Notice) => void): void {
  const hear = useEffectEvent(onNotice);
  useEffect(() => host.listen((notice) => hear(notice)), []);
}
