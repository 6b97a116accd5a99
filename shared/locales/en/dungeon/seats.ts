export const overlordRole = { name: 'Overlord' };
