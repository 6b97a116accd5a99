export const packName = 'My cards';
