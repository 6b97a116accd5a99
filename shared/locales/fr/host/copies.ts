export const copy = 'copie';
