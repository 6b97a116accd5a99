export const verb = {
  does: 'Écrit un scénario en .oubliette, .png, .pdf ou .dd2vtt, ou une partie en .html ou .png',
};
