export const causes = {
  newer:
    'Elles viennent d’une version plus récente d’Oubliette et restent intactes. Mettez l’application à jour pour les ouvrir.',
  busy: 'Un autre programme les utilise. Fermez-le, puis réessayez.',
  damaged: 'Le fichier est endommagé ou manquant.',
  full: 'Le disque est plein. Rien n’est perdu : libérez de la place, puis réessayez.',
  readOnly:
    'Le fichier ou son dossier est en lecture seule. Rien n’est perdu : autorisez-y l’écriture, puis réessayez.',
  other:
    'Elles restent intactes. Vérifiez que le disque a de la place et accepte l’écriture, puis réessayez. ({error})',
};

export const words = {
  cannotOpen: 'Oubliette ne peut pas ouvrir ses sauvegardes',
  damaged: 'Les sauvegardes d’Oubliette sont endommagées',
  lost: 'Les dernières étapes sont illisibles',
  lostChanges:
    'Les sauvegardes ont été endommagées depuis le dernier arrêt d’Oubliette. {changes, plural, one {La dernière modification est perdue} other {Les # dernières modifications sont perdues}}, et le jeu reprend juste avant. Les fichiers endommagés sont conservés dans {folder}',
  backup:
    'La dernière copie de secours en bon état date du {when}. La restaurer remet chaque partie et chaque campagne dans son état d’alors. Le fichier endommagé est conservé dans un dossier voisin.',
  noBackup:
    'Il n’y a aucune copie de secours en bon état. Vous pouvez repartir de zéro, sans partie ni campagne. Le fichier endommagé est conservé dans un dossier voisin.',
};
