export const createBundles = '';
