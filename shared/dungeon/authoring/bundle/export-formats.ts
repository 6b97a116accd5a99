export const EXPORT_FORMATS = ['bundle', 'booklet', 'overlordMap', 'heroesMap', 'uvtt', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What follows the title in a file's name. */
export const EXPORT_ENDINGS: Record<ExportFormat, string> = {
  bundle: '.oubliette',
  booklet: '.pdf',
  overlordMap: '-overlord.png',
  heroesMap: '-heroes.png',
  uvtt: '.dd2vtt',
  json: '.scenario.json',
};

/** The others hold one scenario. */
export const suitsCampaign = (format: ExportFormat): boolean => format === 'bundle' || format === 'booklet';

/** The others are only printed. */
export const isPlayable = (format: ExportFormat): boolean => ['bundle', 'uvtt', 'json'].includes(format);
