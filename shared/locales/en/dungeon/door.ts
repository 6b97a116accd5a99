export const bolt = { name: 'Bolt' };
