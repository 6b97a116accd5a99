import { app } from 'electron';
import { CHROMIUM_SWITCHES } from './chromium-switches.ts';

/** It must run before the app is ready. It keeps whatever the command line has given for the same switches. */
export function slimChromium(): void {
  for (const { name, value, separator } of CHROMIUM_SWITCHES) {
    const given = app.commandLine.getSwitchValue(name);
    app.commandLine.appendSwitch(name, given ? value + separator + given : value);
  }
}
