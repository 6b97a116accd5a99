export const copy = 'copy';
