const texts = import.meta.glob<string>(
  ['../../../../maps/*.scenario.json', '../../../../maps/*.campaign.json'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

/** The text of each scenario and campaign of maps/, by its path. The build puts them inside the app. */
export const SHIPPED_SCENARIO_FILES: Readonly<Record<string, string>> = texts;
