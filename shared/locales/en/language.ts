/** The language's name in itself, for whoever cannot read the current one. */
export const name = 'English';
