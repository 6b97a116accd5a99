import type { RuleSection } from '../../../core/rule.ts';

export const heroes: RuleSection = {
  id: 'heroes',
  title: { en: 'Heroes', fr: 'Les héros' },
  rules: [
    {
      id: 'V7.1',
      title: { en: 'Spiritspeaker Mok', fr: 'Mok le Spirite' },
      text: {
        en: 'With Mok in the party, the overlord gains 1 threat less each turn.',
        fr: 'Quand Mok est de l’équipe, le gain du Seigneur baisse d’un pion menace par tour.',
      },
    },
    {
      id: 'V7.2',
      title: { en: 'Mad Carthos', fr: 'Carthos le fou' },
      text: {
        en: 'His magic attacks deal 2 more damage at copper, 3 at silver and 4 at gold.',
        fr: 'Sa magie inflige 2, 3 ou 4 dégâts de plus, selon que le niveau est cuivre, argent ou or.',
      },
    },
    {
      id: 'V7.3',
      title: { en: 'Andira Runehand', fr: 'Andira main-unique' },
      text: {
        en: 'She has Pierce 2 at copper, 3 at silver and 4 at gold.',
        fr: 'Elle a Transpercer 2, 3 ou 4, selon que le niveau est cuivre, argent ou or.',
      },
      ruling: {
        en: 'It still works only with magic, against an adjacent enemy.',
        fr: 'Cela ne vaut toujours qu’en magie, contre un ennemi adjacent.',
      },
    },
    {
      id: 'V7.4',
      title: { en: 'Lyssa', fr: 'Lyssa' },
      text: {
        en: 'She may have her attacker re-roll one die, even a red, blue or white one, unless the attack is aimed. She cannot place a Dodge order.',
        fr: 'Elle peut faire relancer un dé à son attaquant, même rouge, bleu ou blanc, sauf s’il vise. Elle ne peut pas poser d’ordre Esquive.',
      },
      ruling: {
        en: 'Silver and gold dice count as black ones, for her as for Trenloe’s own re-roll.',
        fr: 'Les dés argent et or comptent comme des dés noirs, pour elle comme pour la relance de Trenloe.',
      },
    },
    {
      id: 'V7.5',
      title: { en: 'Runewitch Astarra', fr: 'Astarra la sorcière des runes' },
      text: {
        en: 'Once a turn, for 1 fatigue, she opens a door in sight, springs a detected trap in sight, or moves a one-space figure, a gold pile or a chest in sight by one space, to a space that she also sees. Figures do not block this sight.',
        fr: 'Une fois par tour, pour 1 point de fatigue, elle ouvre une porte en vue, déclenche un piège détecté en vue, ou déplace d’une case une figurine d’une case, un tas d’or ou un coffre en vue, vers une case qu’elle voit aussi. Les figurines ne bloquent pas cette vue.',
      },
      ruling: {
        en: 'A locked door needs its key. She springs only spiked pits and cave-ins, since other detected traps are already live. She does not move herself.',
        fr: 'Une porte verrouillée demande sa clé. Elle ne déclenche que les fosses à pointes et les éboulements, les autres pièges détectés étant déjà actifs. Elle ne se déplace pas elle-même.',
      },
    },
    {
      id: 'V7.6',
      title: { en: 'Kirga', fr: 'Kirga' },
      text: {
        en: 'With Kirga in the party, a wandering monster comes at 15 threat, and costs 15.',
        fr: 'Quand Kirga est de l’équipe, un monstre errant arrive à 15 pions menace, et en coûte 15.',
      },
    },
    {
      id: 'V7.7',
      title: { en: 'Arvel Worldwalker', fr: 'Arvel Worldwalker' },
      text: {
        en: 'She picks her feat cards freely, once the other heroes have been dealt theirs.',
        fr: 'Elle choisit librement ses cartes d’exploit, une fois les autres héros servis.',
      },
      ruling: {
        en: 'She picks as many from each deck as her sheet shows.',
        fr: 'Elle en prend dans chaque pile autant que sa fiche l’indique.',
      },
    },
    {
      id: 'V7.8',
      title: { en: 'Corbin', fr: 'Corbin' },
      text: {
        en: 'He takes 1 wound less, counted after every other reduction and conversion. A trap or an attack that wounds him still deals at least 1.',
        fr: 'Il subit 1 blessure de moins, comptée après toute autre diminution ou conversion. Un piège ou une attaque qui le blesse lui ôte tout de même au moins 1 point de vie.',
      },
    },
    {
      id: 'V7.9',
      title: { en: 'Bogran the Shadow', fr: 'Bogran l’ombre' },
      text: {
        en: 'Against a target that had no line of sight to him when the turn began, he deals 2 more damage at copper, 3 at silver and 4 at gold.',
        fr: 'Contre une cible qui ne le voyait pas au début du tour, il inflige 2, 3 ou 4 dégâts de plus, selon que le niveau est cuivre, argent ou or.',
      },
      ruling: {
        en: 'That is his own turn, or the overlord’s when he strikes in it, from guard or with a feat. A monster that appears later in it counts as not having seen him.',
        fr: 'Il s’agit de son propre tour, ou de celui du Seigneur quand il y frappe, en garde ou par un exploit. Un monstre apparu entre-temps compte comme ne l’ayant pas vu.',
      },
    },
    {
      id: 'V7.10',
      title: { en: 'Jonas the Kind', fr: 'Jonas le Gentil' },
      text: {
        en: 'A monster that his attack leaves at 1 or 2 life surrenders. It counts as killed, and Undying does not bring it back.',
        fr: 'Un monstre que son attaque laisse à 1 ou 2 points de vie se rend. Il compte comme tué, et Immortel ne le ramène pas.',
      },
      ruling: {
        en: 'The attack must have dealt a wound. Bosses surrender too.',
        fr: 'L’attaque doit avoir infligé une blessure. Les boss se rendent aussi.',
      },
    },
    {
      id: 'V7.11',
      title: { en: 'Vyrah and Skye', fr: 'Vyrah et Ciel' },
      text: {
        en: 'Skye is Vyrah’s familiar (B6.1). Monsters on or next to its space have 1 armour less, and one that starts its turn there has 1 movement point less. Skye does not stop them from aiming or dodging.',
        fr: 'Ciel est le familier de Vyrah (B6.1). Les monstres sur sa case ou à côté perdent 1 en armure, et celui qui y commence son tour perd 1 point de mouvement. Ciel ne les empêche ni de viser ni d’esquiver.',
      },
    },
    {
      id: 'V7.12',
      title: { en: 'Red Scorpion', fr: 'Scorpion Rouge' },
      text: {
        en: 'As her turn starts she may trade 1 fatigue for 1 life, or the reverse, and only once.',
        fr: 'Au début de son tour, elle peut échanger 1 point de fatigue contre 1 point de vie, ou l’inverse, et une seule fois.',
      },
      ruling: {
        en: 'She trades before declaring her action, and never her last life.',
        fr: 'Elle fait l’échange avant de déclarer son action, et jamais avec son dernier point de vie.',
      },
    },
  ],
};
