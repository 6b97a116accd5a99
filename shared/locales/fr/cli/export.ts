export const verb = { does: 'Écrit un scénario dans un fichier .oubliette, .png, .pdf ou .dd2vtt' };
