export const verb = {
  does: 'Writes a scenario as a .oubliette, .png, .pdf or .dd2vtt file, or a saved game as .html or .png',
};
