export const leaders = {
  brutes: ['Old Gristle', 'King Crumb', 'Seven-Suppers'],
  undead: ['Dame Vespers', 'Brother Hush', 'Last-Rites'],
  fire: ['Clinker', 'Mother Tinder', 'Soot'],
  wilds: ['Long-Hunger', 'Chilblain', 'Aunt Bramble'],
};
