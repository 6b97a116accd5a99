export const corePack = { name: 'Contenu de base' };
