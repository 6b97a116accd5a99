const texts = import.meta.glob<string>('../../maps/*.scenario.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The files of maps/, which the build puts inside the bundle. */
export const SHIPPED_SCENARIO_FILES: readonly Uint8Array[] = Object.values(texts).map((text) =>
  new TextEncoder().encode(text),
);
