export const position = 'Line {line}, column {column}';

export const placed = '{place}: {cause}';
