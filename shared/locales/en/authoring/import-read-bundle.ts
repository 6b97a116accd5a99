export const manifestFormat = { name: 'a bundle’s manifest' };
