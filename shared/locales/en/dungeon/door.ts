export const bolt = { name: 'Bolt' };
export const bar = { name: 'Opens from elsewhere' };
