export const bands = {
  leaderNames: ['Vieux-Tendon', 'Roi Miette', 'Sept-Soupers'],
  leaderNames2: ['Dame Vêpres', 'Frère Chut', 'Viatique'],
  leaderNames3: ['Mâchefer', 'Mère Amadou', 'Suie'],
  leaderNames4: ['Longue-Faim', 'Engelure', 'Tante Ronce'],
};
