export const bolt = { name: 'Verrou' };
export const bar = { name: 'S’ouvre d’ailleurs' };
