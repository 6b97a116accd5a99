import { app } from 'electron';

function addFeature(list: string, feature: string): void {
  const given = app.commandLine.getSwitchValue(list);
  app.commandLine.appendSwitch(list, given ? `${given},${feature}` : feature);
}

/** Spares Chromium two processes. The page has no network to be kept from, and only plays sounds that it makes. */
export function slimChromium(): void {
  addFeature('enable-features', 'NetworkServiceInProcess2');
  addFeature('disable-features', 'AudioServiceOutOfProcess');
}
