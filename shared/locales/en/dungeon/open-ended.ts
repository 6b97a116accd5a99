export const openEnded = {
  title: 'The Open Road',
  summary: 'No set story. After each scenario, pick the next one from the library.',
  intro:
    'Nobody has sent for you, and nobody is waiting. The board outside the tavern is thick with notices.',
  ending: 'The boots are hung up, for now. The heroes keep what they carry, and wait in the roster.',
};
