export const packName = 'Mes cartes';
