export const familiar = { name: 'Ciel' };
