export const familiar = { name: 'Skye' };
