export const bands = {
  leaderNames: ['Old Gristle', 'King Crumb', 'Seven-Suppers'],
  leaderNames2: ['Dame Vespers', 'Brother Hush', 'Last-Rites'],
  leaderNames3: ['Clinker', 'Mother Tinder', 'Soot'],
  leaderNames4: ['Long-Hunger', 'Chilblain', 'Aunt Bramble'],
};
