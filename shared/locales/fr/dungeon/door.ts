export const bolt = { name: 'Verrou' };
