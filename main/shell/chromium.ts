import { app } from 'electron';

/** Keeps whatever the command line has given for the same switch. */
function addToSwitch(name: string, value: string, separator: string): void {
  const given = app.commandLine.getSwitchValue(name);
  app.commandLine.appendSwitch(name, given ? value + separator + given : value);
}

/** It must run before the app is ready. */
export function slimChromium(): void {
  // These two services get no process of their own. The page has no network, and plays only sounds that it makes.
  addToSwitch('enable-features', 'NetworkServiceInProcess2', ',');
  addToSwitch('disable-features', 'AudioServiceOutOfProcess', ',');
  // Each step leaves garbage that dies at once. Left alone, V8 lets over 100 MB of it pile up.
  addToSwitch('js-flags', '--max-semi-space-size=8 --heap-growing-percent=50', ' ');
}
