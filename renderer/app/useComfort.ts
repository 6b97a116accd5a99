import type { MenuAction, NoticeOf, Settings } from '../../shared/protocol.ts';
import { SCALES, USUAL_SCALE } from '../../shared/scale.ts';
import { announce, latest } from '../host/notices.ts';
import { useNotice } from '../host/useNotice.ts';
import { useKeyDown } from '../ui/useKeyDown.ts';
import type { Shell } from './shell.ts';

export async function changeSettings(ask: Shell['ask'], changes: Partial<Settings>): Promise<void> {
  const settings = await ask('settings.set', changes);
  if (settings) announce({ kind: 'settings', settings });
}

function nextScale({ shown, largest }: NoticeOf<'scale'>, step: number): Partial<Settings> | undefined {
  const scale = SCALES[SCALES.indexOf(shown) + step];
  return scale && scale <= largest ? { scale } : undefined;
}

/** A browser hears of no scale, and keeps these keys for its own zoom. */
function changesFor(action: MenuAction | undefined): Partial<Settings> | undefined {
  const scale = latest('scale');
  if (action === 'sound') return { sound: !latest('settings')?.settings.sound };
  if (action === 'usualSize') return scale && { scale: USUAL_SCALE };
  if (action === 'larger' || action === 'smaller')
    return scale && nextScale(scale, action === 'larger' ? 1 : -1);
  return undefined;
}

const ACTION_BY_CHORD: Record<string, MenuAction> = {
  'Mod++': 'larger',
  'Mod+-': 'smaller',
  'Mod+0': 'usualSize',
  'Mod+Shift+M': 'sound',
};

/** The scale and the mute, from the keyboard and from the native menu. They work under a dialog too. */
export function useComfort({ screen, ask }: Shell): void {
  function apply(action: MenuAction | undefined): boolean {
    const changes = screen === 'host' ? changesFor(action) : undefined;
    if (changes) void changeSettings(ask, changes);
    return changes !== undefined;
  }

  useNotice((notice) => notice.kind === 'menu' && apply(notice.action));
  useKeyDown((chord, event) => apply(ACTION_BY_CHORD[chord]) && event.preventDefault());
}
