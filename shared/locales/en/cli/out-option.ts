export const words = { ending: '--out must end with one of: {endings}.', written: '{out} was written.' };
