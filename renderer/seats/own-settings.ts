import { type Settings, settingsSchema } from '../../shared/settings.ts';
import { keep, recall } from '../host/keys.ts';
import { announce, latest } from '../host/notices.ts';
import { ownLanguage } from './own-language.ts';

const SOUND = 'oubliette.sound';
/** Several phones in one room would each hum on their own, so the ambience waits to be asked for. */
const AT_FIRST = { sound: true, effectsVolume: 70, ambienceVolume: 0 };
const soundSchema = settingsSchema.pick({ sound: true, effectsVolume: true, ambienceVolume: true }).strip();

function ownSound(): typeof AT_FIRST {
  try {
    return soundSchema.parse(JSON.parse(recall(SOUND) ?? ''));
  } catch {
    return AT_FIRST;
  }
}

/** A guest's sounds, like their language, are their browser's own affair. */
export function ownSettings(hosts: Settings): Settings {
  return { ...hosts, ...ownSound(), language: ownLanguage() };
}

export function changeOwnSettings(changes: Partial<Settings>): void {
  keep(SOUND, JSON.stringify({ ...ownSound(), ...changes }));
  const settings = latest('settings')?.settings;
  if (settings) announce({ kind: 'settings', settings: ownSettings(settings) });
}
