export const position = 'Ligne {line}, colonne {column}';

export const placed = '{place}\u00a0: {cause}';
