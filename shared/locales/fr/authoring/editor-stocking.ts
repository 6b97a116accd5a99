export const keys = {
  name: 'Clé rouge',
  name2: 'Clé bleue',
  name3: 'Clé jaune',
  name4: 'Clé verte',
};

export const key = 'Clé';

export const boss = 'Boss';

export const slay = 'Tuer {name}';
