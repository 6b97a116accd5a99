export const storyWords = {
  goOn: 'Go on',
  recap: 'Where you left off',
  lately: 'Lately',
  resume: 'Resume',
};

export const curtainWords = {
  open: 'Overlord’s eye',
  title: 'Heroes, look away',
  text: 'The whole dungeon is about to show, with its traps, its passages and all that lies in wait.',
  confirm: 'Only the overlord is looking',
  banner: 'Overlord only. The heroes have not found what is in pink.',
  heroesWait: 'It is for the heroes to act. Hide the secrets, then call them back.',
  close: 'Hide the secrets',
  briefing: 'Briefing',
  noBriefing: 'This dungeon’s author left no notes.',
};

export const consentWords = {
  title: '{exposed, select, roll {Take back a roll?} other {Take back a reveal?}}',
  text: '{exposed, select, roll {The dice have been seen} other {Something hidden has been seen}}, so {side, select, heroes {the heroes} other {the overlord}} must agree. The chronicle will note it.',
  agree: '{side, select, heroes {The heroes agree} other {The overlord agrees}}',
  decline: 'Let it stand',
};

export const winnerWords = { heroes: 'The heroes prevail', overlord: 'The overlord prevails' };

export const resultWords = {
  length: '{title} · {round, plural, one {# round} other {# rounds}}',
  kills: 'Monsters slain',
  woundsDealt: 'Wounds dealt',
  woundsTaken: 'Wounds taken',
  board: 'Look at the board',
};
