export const readPack = { name: 'un pack Oubliette' };
