export const readings = {
  title: 'The aid or the published rules',
  rules: {
    'R11.1': {
      title: 'Two readings',
      text: 'The rules above give the published reading. The French aid parts from it in five places. A test that meets its target passes, even on a 1 (R5.1). Only a loss ends Engagement, so after a tie the other enemies are still fought (R7.3). A nemesis gets +1 for every Threat card on its space (R10.8). Only a loss forfeits the arsenal (R10.9). What a vanquished nemesis keeps of its infamy rounds up, so 7 becomes 4 (R10.11).',
      ruling:
        'One table option picks the reading for all five. New games follow the aid, and games saved without the option keep the published reading. By the aid, enemies fought to a tie do not block encounters or assets.',
    },
  },
};
