export const readPack = { name: 'an Oubliette pack' };
