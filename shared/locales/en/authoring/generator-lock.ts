export const key = { name: 'Iron key' };
