export const messages = {
  'editor.noSuchDraft': 'Ce brouillon n’existe plus.',
  'editor.unreadableDraft': 'Cette version d’Oubliette ne sait pas lire ce brouillon. Il est resté tel quel.',
  'editor.outOfStep':
    'Cette modification ne fait pas suite au brouillon enregistré, qui doit l’être en entier.',
  'editor.unplayable': 'Ce scénario n’est pas encore jouable. {cause}',
};
