export const keys = {
  red: 'Red key',
  blue: 'Blue key',
  yellow: 'Yellow key',
  green: 'Green key',
};

export const key = 'Key';

export const boss = 'Boss';

export const slay = 'Slay {name}';
