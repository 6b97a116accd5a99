export const heroes = {
  title: 'Les héros',
  rules: {
    'V7.1': {
      title: 'Mok le Spirite',
      text: 'Quand Mok est de l’équipe, le gain du Seigneur baisse d’un pion menace par tour.',
    },
    'V7.2': {
      title: 'Carthos le fou',
      text: 'Sa magie inflige 2, 3 ou 4 dégâts de plus, selon que le niveau est cuivre, argent ou or.',
    },
    'V7.3': {
      title: 'Andira main-unique',
      text: 'Elle a Transpercer 2, 3 ou 4, selon que le niveau est cuivre, argent ou or.',
      ruling: 'Cela ne vaut toujours qu’en magie, contre un ennemi adjacent.',
    },
    'V7.4': {
      title: 'Lyssa',
      text: 'Elle peut faire relancer un dé à son attaquant, même rouge, bleu ou blanc, sauf s’il vise. Elle ne peut pas poser d’ordre Esquive.',
      ruling:
        'Les dés argent et or comptent comme des dés noirs, pour elle comme pour la relance de Trenloe.',
    },
    'V7.5': {
      title: 'Astarra la sorcière des runes',
      text: 'Une fois par tour, pour 1 point de fatigue, elle ouvre une porte en vue, déclenche un piège détecté en vue, ou déplace d’une case une figurine d’une case, un tas d’or ou un coffre en vue, vers une case qu’elle voit aussi. Les figurines ne bloquent pas cette vue.',
      ruling:
        'Une porte verrouillée demande sa clé. Elle ne déclenche que les fosses à pointes et les éboulements, les autres pièges détectés étant déjà actifs. Elle ne se déplace pas elle-même.',
    },
    'V7.6': {
      title: 'Kirga',
      text: 'Quand Kirga est de l’équipe, un monstre errant arrive à 15 pions menace, et en coûte 15.',
    },
    'V7.7': {
      title: 'Arvel Worldwalker',
      text: 'Elle choisit librement ses cartes d’exploit, une fois les autres héros servis.',
      ruling: 'Elle en prend dans chaque pile autant que sa fiche l’indique.',
    },
    'V7.8': {
      title: 'Corbin',
      text: 'Il subit 1 blessure de moins, comptée après toute autre diminution ou conversion. Un piège ou une attaque qui le blesse lui ôte tout de même au moins 1 point de vie.',
    },
    'V7.9': {
      title: 'Bogran l’ombre',
      text: 'Contre une cible qui ne le voyait pas au début du tour, il inflige 2, 3 ou 4 dégâts de plus, selon que le niveau est cuivre, argent ou or.',
      ruling:
        'Il s’agit de son propre tour, ou de celui du Seigneur quand il y frappe, en garde ou par un exploit. Un monstre apparu entre-temps compte comme ne l’ayant pas vu.',
    },
    'V7.10': {
      title: 'Jonas le Gentil',
      text: 'Un monstre que son attaque laisse à 1 ou 2 points de vie se rend. Il compte comme tué, et Immortel ne le ramène pas.',
      ruling: 'L’attaque doit avoir infligé une blessure. Les boss se rendent aussi.',
    },
    'V7.11': {
      title: 'Vyrah et Ciel',
      text: 'Ciel est le familier de Vyrah (B6.1). Les monstres sur sa case ou à côté perdent 1 en armure, et celui qui y commence son tour perd 1 point de mouvement. Ciel ne les empêche ni de viser ni d’esquiver.',
    },
    'V7.12': {
      title: 'Scorpion Rouge',
      text: 'Au début de son tour, elle peut échanger 1 point de fatigue contre 1 point de vie, ou l’inverse, et une seule fois.',
      ruling: 'Elle fait l’échange avant de déclarer son action, et jamais avec son dernier point de vie.',
    },
  },
};
