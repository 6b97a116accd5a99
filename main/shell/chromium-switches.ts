/** Chromium's switches, with the text that parts two values of each. The benchmark gives its peers the same ones. */
export const CHROMIUM_SWITCHES = [
  // These two services get no process of their own. The page has no network, and plays only sounds that it makes.
  { name: 'enable-features', value: 'NetworkServiceInProcess2', separator: ',' },
  { name: 'disable-features', value: 'AudioServiceOutOfProcess', separator: ',' },
  // Each step leaves garbage that dies at once. Left alone, V8 lets over 100 MB of it pile up.
  { name: 'js-flags', value: '--max-semi-space-size=2 --heap-growing-percent=50', separator: ' ' },
] as const;
