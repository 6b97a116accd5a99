export const createPacks = '';
