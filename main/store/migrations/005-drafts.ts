export const createDrafts = '';
