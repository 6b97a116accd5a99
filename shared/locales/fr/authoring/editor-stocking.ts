export const keys = {
  red: 'Clé rouge',
  blue: 'Clé bleue',
  yellow: 'Clé jaune',
  green: 'Clé verte',
};

export const key = 'Clé';

export const boss = 'Boss';

export const slay = 'Tuer {name}';
