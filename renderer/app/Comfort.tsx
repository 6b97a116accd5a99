import { type ReactNode, useState } from 'react';
import { SCALES } from '../../shared/scale.ts';
import type { Settings } from '../../shared/settings.ts';
import { useLatest } from '../host/useNotice.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { changeOwnSettings } from '../seats/own-settings.ts';
import { play } from '../sound/speaker.ts';
import { MenuItem } from '../ui/Menu.tsx';
import { Segments } from '../ui/Segments.tsx';
import { Toggle } from '../ui/Toggle.tsx';
import { useShell } from './shell.ts';
import { changeSettings } from './useComfort.ts';

function useChangeSound(): (changes: Partial<Settings>) => void {
  const { ask, screen } = useShell();
  return screen === 'guest' ? changeOwnSettings : (changes) => void changeSettings(ask, changes);
}

function useSoundSwitch(): [boolean, (sound: boolean) => void] {
  const change = useChangeSound();
  return [useLatest('settings')?.settings.sound ?? false, (sound) => change({ sound })];
}

function VolumeSlider({ name }: { name: 'effectsVolume' | 'ambienceVolume' }): ReactNode {
  const { t } = useWords();
  const changeSound = useChangeSound();
  const stored = useLatest('settings')?.settings[name];
  const [percent, setPercent] = useState(stored ?? 0);
  function change(next: number): void {
    setPercent(next);
    changeSound({ [name]: next });
    if (name === 'effectsVolume') play('hit', next);
  }
  return (
    <label className="slider">
      {t(appWords[name])}
      <input type="range" step={10} value={percent} onChange={({ target }) => change(target.valueAsNumber)} />
    </label>
  );
}

export function SoundToggle(): ReactNode {
  const { t } = useWords();
  const [sound, setSound] = useSoundSwitch();
  return (
    <>
      <Toggle
        label={t(appWords.sounds)}
        detail={t(appWords.soundsDetail)}
        checked={sound}
        onChange={setSound}
      />
      {sound && (
        <div className="volumes">
          <VolumeSlider name="effectsVolume" />
          <VolumeSlider name="ambienceVolume" />
        </div>
      )}
    </>
  );
}

export function MuteItem(): ReactNode {
  const { t } = useWords();
  const { screen } = useShell();
  const [sound, setSound] = useSoundSwitch();
  if (screen === 'audience') return null;
  return (
    <MenuItem data-entry="mute" icon={sound ? 'speaker-off' : 'speaker'} onSelect={() => setSound(!sound)}>
      {t(sound ? appWords.mute : appWords.unmute)}
    </MenuItem>
  );
}

/** Offers only the sizes that the window has room for. */
export function ScaleChoice(): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const room = useLatest('scale');
  if (!room) return null;
  const offered = SCALES.filter((scale) => scale <= room.largest);
  return (
    <>
      <h3 className="caption">{t(appWords.scale)}</h3>
      <Segments
        className="scale-choice"
        label={t(appWords.scale)}
        values={offered}
        value={room.shown}
        show={(scale) => t(appWords.percent, { share: scale / 100 })}
        onChange={(scale) => changeSettings(ask, { scale })}
      />
      {offered.length < SCALES.length && <small>{t(appWords.largerScales)}</small>}
    </>
  );
}
