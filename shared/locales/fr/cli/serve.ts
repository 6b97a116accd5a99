export const words = {
  badNumber: '--{name} attend un nombre entier de 0 à {most}.',
  noHost: '--host attend une adresse de cet ordinateur.',
  proxyAlone: '--trust-proxy s’emploie avec --public-url.',
  pointProxy: 'Dirigez le proxy ou le tunnel vers {target}',
  noProxy:
    'Tant que --trust-proxy ne donne pas son adresse, tous ses visiteurs partagent une même limite de requêtes.',
  joiningOn: 'La table reste ouverte aux invités. Ctrl+C la ferme. Voici leur lien :',
  open: 'La table est ouverte. Voici le lien de l’hôte, à garder pour vous :',
  guests:
    'Pour inviter d’autres joueurs, ouvrez « Écrans et téléphones » dans une partie. Ctrl+C ferme la table.',
};

export const verb = { does: 'Ouvre la table sans fenêtre, pour les navigateurs' };
