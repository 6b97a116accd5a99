export const cause = {
  unwritable:
    'Impossible d’écrire {path}\u00a0: {code, select, ENOENT {son dossier n’existe pas} EISDIR {c’est un dossier} ENOSPC {le disque est plein} other {{code}}}.',
};
