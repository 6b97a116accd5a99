export const leaders = {
  brutes: ['Vieux-Tendon', 'Roi Miette', 'Sept-Soupers'],
  undead: ['Dame Vêpres', 'Frère Chut', 'Viatique'],
  fire: ['Mâchefer', 'Mère Amadou', 'Suie'],
  wilds: ['Longue-Faim', 'Engelure', 'Tante Ronce'],
};
