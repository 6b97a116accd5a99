export const overlordRole = { name: 'Seigneur' };
