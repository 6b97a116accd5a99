const FEATURES_OFF = [
  // The page plays only sounds that it makes, so this service needs no process of its own.
  'AudioServiceOutOfProcess',
  // Each of the page's threads would otherwise hoard megabytes of freed memory.
  'PartitionAllocLargeThreadCacheSize',
];

/** Chromium's switches, with the text that parts two values of each. The benchmark gives its peers the same ones. */
export const CHROMIUM_SWITCHES = [
  // The page has no network, so that service needs no process of its own either.
  { name: 'enable-features', value: 'NetworkServiceInProcess2', separator: ',' },
  { name: 'disable-features', value: FEATURES_OFF.join(','), separator: ',' },
  // Each step leaves garbage that dies at once. Left alone, V8 lets over 100 MB of it pile up.
  { name: 'js-flags', value: '--max-semi-space-size=2 --heap-growing-percent=50', separator: ' ' },
] as const;
