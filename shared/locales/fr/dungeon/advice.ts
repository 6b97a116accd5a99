const NAMED = '{named, select, true {{who} : } other {}}';
const WOUNDS = '{wounds, plural, one {# blessure} other {# blessures}} en moyenne';
const LIFE = '{life, plural, one {# point} other {# points}} de vie';

export const adviceMessages = {
  'advice.target': `{attacker} contre {who}, qui a ${LIFE} et {armour} d’armure.`,
  'advice.life': `{who} a ${LIFE} et {armour} d’armure.`,
  'advice.peril': '<b>{who} risque de tomber.</b>',
  'advice.unharmed': `${NAMED}Aucune blessure`,
  'advice.falls': '{side, select, heroes {{who} tombe} other {Tue {who}}}',
  'advice.leaves': `${NAMED}Laisse ${LIFE}`,
  'advice.expect': `${NAMED}${WOUNDS}`,
  'advice.mayFall': `${NAMED}${WOUNDS} ; {chance, number, percent} {side, select, heroes {de tomber} other {de tuer}}`,
  'advice.unopposed': '{moment, select, trap {Le piège se déclenche} other {Le monstre arrive, et agit}}',
  'advice.bossDodge': 'Vous choisissez des dés à relancer ; il reste {threat} de menace',
  'advice.guardKept': 'Elle reste pour plus tard, sauf si une blessure la brise',
  'advice.guardUnused': 'Aucune attaque n’est portée',
  'advice.swallowed': 'Le héros quitte le plateau, et brûle à chaque tour',
  'advice.notSwallowed': 'Le héros reste sur le plateau',
  'advice.distance':
    '{spaces, plural, =1 {À côté {side, select, heroes {{count, plural, one {d’un monstre} other {de # monstres}}} other {{count, plural, one {d’un héros} other {de # héros}}}}} other {À # cases du {side, select, heroes {monstre} other {héros}} le plus proche}}',
  'advice.ambush': 'Il agit dès qu’il est placé.',
  'advice.ambushFound': 'Il n’agit pas avant le tour du Seigneur.',
  'advice.reclaim': 'Il quitte le plateau pour de bon.',
  'advice.wanderer': 'Il arrive par l’entrée et agit aussitôt. Il restera {threat} de menace.',
  'advice.monster': `${LIFE}, {armour} d’armure, vitesse {speed}`,
  'advice.sheet': `{who} a ${LIFE}, {fatigue} de fatigue, {armour} d’armure et {coins} pièces, avec {pack, plural, =0 {un paquetage vide} one {# objet dans son paquetage} other {# objets dans son paquetage}}.`,
  'advice.stat':
    '{stat, select, life {Vie} fatigue {Fatigue} armour {Armure} speed {Vitesse} coins {Pièces} other {Dans le paquetage}} {from} → {to}',
  'advice.tokensLeft': '{count, plural, =0 {Il n’en reste plus} other {Il en reste #}}',
  'advice.pickFeat':
    '{count, plural, =0 {Aucune carte} one {# carte} other {# cartes}} en main pour l’instant. On n’en pioche plus dans le donjon.',
  'advice.tradeFeat': 'Une nouvelle carte du même paquet prend sa place.',
  'advice.familiarMove': 'Il y reste jusqu’à son prochain déplacement.',
  'advice.zone': 'Une seule zone est révélée, avec tout ce qui s’y cache.',
  'advice.familiar': 'Les monstres sur sa case ou à côté perdent 1 en armure et 1 en mouvement.',
  'blow.single': '<b>{who}</b> attaque <b>{target}</b>',
  'blow.area': '<b>{who}</b> attaque {count, plural, one {# figurine} other {# figurines}}',
  'log.notAsked':
    'Sans question, {side, select, heroes {<b>{who}</b>} other {le Seigneur}} {topic, select, feat {ne joue pas d’exploit} power {n’use d’aucun pouvoir} guard {reste en garde} shield {encaisse le coup} invulnerable {garde sa potion} bossDodge {n’achète pas d’esquive} knockback {ne projette personne} wanderer {appelle le monstre le plus fort} other {suit la réponse conseillée}}.',
};
