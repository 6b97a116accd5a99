export const key = { name: 'Clé de fer' };
