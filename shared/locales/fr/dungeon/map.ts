export const gold = { name: 'Tas d’or' };

export const chest = { name: 'Coffre' };
