export const appWords = {
  range: 'De {min} à {max}.',
  close: 'Fermer',
  stopJob: 'Interrompre',
  cancel: 'Annuler',
  home: 'Accueil',
  settings: 'Réglages',
  rules: 'Règles',
  credits: 'Crédits',
  language: 'Langue',
  scale: 'Taille de l’interface',
  percent: '{share, number, percent}',
  largerScales: 'Une fenêtre plus grande permet des tailles plus grandes.',
  sounds: 'Sons',
  effectsVolume: 'Effets',
  ambienceVolume: 'Ambiance',
  soundsDetail: 'Dés, pas, coups et portes',
  mute: 'Couper le son',
  unmute: 'Remettre le son',
  spaceKey: 'Espace',
  enterKey: 'Entrée',
  escapeKey: 'Échap',
  tableOptions: 'Options de table',
  optionsElsewhere:
    'Les dés réels et les règles maison sont propres à chaque partie. Choisissez-les en la créant, ou ici en cours de jeu.',
  saveReport: 'Enregistrer un rapport',
  errorTitle: 'La torche s’est éteinte',
  errorText: 'Cet écran a rencontré une erreur. Votre partie est intacte : chaque étape a été enregistrée.',
  errorDetails: 'Détails techniques',
  reload: 'La rallumer',
};

export const creditWords = {
  project: {
    title: 'Oubliette {version}',
    text: 'Un outil amateur non officiel pour La Grosse variante, une variante de Descent : Voyages dans les ténèbres. Il n’est ni produit ni approuvé par Fantasy Flight Games. Logiciel libre sous licence MIT.',
  },
  icons: {
    title: 'Icônes',
    text: 'De Lorc, Delapouite et des autres artistes de game-icons.net, sous licence CC BY 3.0. Recolorées pour le jeu.',
  },
  fonts: {
    title: 'Polices',
    text: 'Cinzel de Natanael Gama, Alegreya Sans de Juan Pablo del Peral et Oxanium des auteurs du projet Oxanium, sous licence SIL Open Font License 1.1.',
  },
};

export const jobWords = {
  reading: 'Lecture du fichier…',
  previewing: 'Tracé de la carte…',
  installing: 'Ajout à la bibliothèque…',
  generating: 'Creusement du donjon…',
  exporting: 'Écriture du fichier…',
  printing: 'Mise en page…',
  keepsake: 'Préparation du souvenir…',
  checking: 'Vérification des scénarios de la bibliothèque…',
};
