export const words = {
  dungeon: 'New dungeon',
  wilds: 'New wilderness',
  campaign: 'New campaign',
  author: 'Anonymous',
  summary: 'An adventure for two to four heroes.',
  intro: 'The heroes set out.',
  victory: 'The heroes have prevailed.',
  defeat: 'The heroes were never seen again.',
  ending: 'So ends the tale.',
};
