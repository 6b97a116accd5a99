import { USUAL_SCALE } from '../../shared/scale.ts';
import { type Settings, settingsSchema } from '../../shared/settings.ts';
import type { Preferences } from './preferences.ts';

const SETTINGS = 'settings';
const USUAL = { scale: USUAL_SCALE, sound: true, effectsVolume: 80, ambienceVolume: 60 } as const;

/** Only what the player has chosen is stored, so the rest goes on following the system. */
export class SettingsKeeper {
  private current: Settings;

  /** `forced` comes from the command line. It is not stored, and lasts until the player chooses. */
  constructor(
    private readonly preferences: Preferences,
    system: Pick<Settings, 'language'>,
    forced: Partial<Settings> = {},
  ) {
    this.current = { ...USUAL, ...system, ...this.chosen(), ...forced };
  }

  get(): Settings {
    return this.current;
  }

  set(changes: Partial<Settings>): Settings {
    const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    this.preferences.set(SETTINGS, { ...this.chosen(), ...given });
    this.current = { ...this.current, ...given };
    return this.current;
  }

  private chosen(): Partial<Settings> | null {
    return this.preferences.get(SETTINGS, settingsSchema.partial());
  }
}
