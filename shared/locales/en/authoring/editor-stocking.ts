export const keys = {
  name: 'Red key',
  name2: 'Blue key',
  name3: 'Yellow key',
  name4: 'Green key',
};

export const key = 'Key';

export const boss = 'Boss';

export const slay = 'Slay {name}';
