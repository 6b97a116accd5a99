export const words = {
  badNumber: '--{name} attend un nombre entier de 0 à {most}.',
  noHost: '--host attend une adresse de cet ordinateur.',
  open: 'La table est ouverte. Voici le lien de l’hôte, à garder pour vous :',
  guests:
    'Pour inviter d’autres joueurs, ouvrez « Écrans et téléphones » dans une partie. Ctrl+C ferme la table.',
};

export const verb = { does: 'Ouvre la table sans fenêtre, pour les navigateurs' };
