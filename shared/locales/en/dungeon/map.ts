export const gold = { name: 'Pile of gold' };

export const chest = { name: 'Chest' };
