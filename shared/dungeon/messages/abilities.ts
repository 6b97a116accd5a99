import { BASE_RULES as B } from '../vocabulary.ts';
import { count, entry, WHO } from './entry.ts';

/** What abilities, tokens and potions say. */
export const abilityMessages = {
  'log.grapples': entry(
    `${WHO} <r>grapples</r> <b>{target}</b>.`,
    `${WHO} <r>agrippe</r> <b>{target}</b>.`,
    'V6.12',
  ),
  'log.engages': entry(
    `${WHO} <r>holds</r> <b>{target}</b> in place.`,
    `${WHO} <r>retient</r> <b>{target}</b>.`,
    'V6.19',
  ),
  'log.releases': entry(`${WHO} lets go of <b>{target}</b>.`, `${WHO} lâche <b>{target}</b>.`),
  'offer.release': entry('Let go of {target}', 'Lâcher {target}'),
  'detail.caught': entry('An enemy would take hold here.', 'Un ennemi agripperait ici.', 'V6.12'),
  'refuse.grappled': entry(
    '{who} is <r>grappled</r> by {holder}, and can spend no movement.',
    '{holder} <r>agrippe</r> {who}, qui ne peut dépenser aucun mouvement.',
    'V6.12',
  ),
  'refuse.engaged': entry(
    '{holder} <r>holds</r> {who} in place.',
    '{holder} <r>retient</r> {who} sur place.',
    'V6.19',
  ),
  'refuse.notHeld': entry(
    'That figure is not held by this one.',
    'Cette figurine n’est pas agrippée par celle-ci.',
    'V6.12',
  ),
  'ask.swallow': entry(
    `Does ${WHO} <r>swallow</r> <b>{target}</b>?`,
    `${WHO} peut <r>engloutir</r> <b>{target}</b>.`,
    'V6.11',
  ),
  'choice.swallow': entry('Swallow {target}', 'Engloutir {target}'),
  'log.swallows': entry(
    `${WHO} <r>swallows</r> <b>{target}</b>.`,
    `${WHO} <r>engloutit</r> <b>{target}</b>.`,
    'V6.11',
  ),
  'roll.belly': entry('{who}: swallowed', '{who} : dans le ventre'),
  'log.bellySum': entry(
    `One for each enhancement: ${count('wounds', 'wound')} in the <r>belly</r>.`,
    `Une par augmentation : ${count('wounds', 'blessure')} dans le <r>ventre</r>.`,
    'V6.11',
  ),
  'log.disgorged': entry(`${WHO} is out again.`, `${WHO} revoit le jour.`),
  'refuse.swallowed': entry(
    'A <r>swallowed</r> hero can only attack once, with one hand.',
    'Un héros <r>englouti</r> ne peut qu’attaquer une fois, d’une seule main.',
    'V6.11',
  ),
  'refuse.soaring': entry(
    '{target} <r>soars</r> out of reach of melee.',
    '{target} <r>plane</r> hors de portée de la mêlée.',
    'V6.14',
  ),
  'refuse.ghost': entry(
    '{target} is a <r>Ghost</r>: no melee attack from the next space touches it.',
    '{target} a <r>Fantôme</r> : aucune attaque de mêlée depuis une case voisine ne l’atteint.',
    B.abilities,
  ),
  'refuse.cloaked': entry(
    '{target} has <r>Shadowcloak</r>: only an adjacent attacker can hit.',
    '{target} a <r>Camouflage</r> : seul un attaquant adjacent peut l’atteindre.',
    'V6.15',
  ),
  'offer.swoop': entry('Swoop on {target}', 'Fondre sur {target}', 'V6.14'),
  'log.swoops': entry(`${WHO} <r>swoops</r> down.`, `${WHO} <r>descend</r> en piqué.`, 'V6.14'),
  'offer.attackAs': entry(
    'Attack {target} {type, select, melee {in melee} ranged {at range} other {with magic}}',
    'Attaquer {target} {type, select, melee {en mêlée} ranged {à distance} other {par magie}}',
  ),
  'ask.morph': entry(
    `<r>Morph</r>: which other dice does ${WHO} roll?`,
    `<r>Métamorphose</r> : quels autres dés pour ${WHO} ?`,
    B.abilities,
  ),
  'ask.bash': entry(
    `Does ${WHO} <r>bash</r>? Any blank is then a miss.`,
    `${WHO} peut user de <r>Fracas</r>, mais un seul blanc fera rater l’attaque.`,
    B.abilities,
  ),
  'choice.bash': entry(
    '{count, plural, =0 {No bash} one {Add # die} other {Add # dice}}',
    '{count, plural, =0 {Sans Fracas} one {Ajouter # dé} other {Ajouter # dés}}',
  ),
  'detail.meanWounds': entry(
    '{hit, number, percent} to hit, {wounds, number, ::.0} wounds on average',
    '{hit, number, percent} de toucher, {wounds, number, ::.0} blessures en moyenne',
  ),
  'log.bashMisses': entry(
    'A blank: the <r>bash</r> misses.',
    'Un blanc : le <r>Fracas</r> est raté.',
    B.abilities,
  ),
  'ask.daze': entry(
    `${WHO} is <r>dazed</r>, and loses a die.`,
    `<r>Hébétement</r> : ${WHO} perd un dé.`,
    B.tokens,
  ),
  'choice.dropDie': entry('Drop a {die} die', 'Retirer un dé {die}'),
  'choice.miss': entry('Miss', 'Rater'),
  'log.feared': entry(
    `<r>Fear</r> takes ${count('toll', 'surge')}: the attack misses.`,
    `La <r>Peur</r> exige ${count('toll', 'éclair')} : l’attaque est ratée.`,
    B.abilities,
  ),
  'log.fearPaid': entry(
    `${count('toll', 'surge')} against <r>Fear</r>.`,
    `${count('toll', 'éclair')} contre la <r>Peur</r>.`,
    B.abilities,
  ),
  'log.unseen': entry(
    `The <r>stealth</r> die shows an X: ${WHO} is missed.`,
    `Le dé de <r>furtivité</r> donne un X : l’attaque manque ${WHO}.`,
    B.abilities,
  ),
  'log.noVictimLeft': entry('The attack finds nothing to hit.', 'L’attaque ne rencontre que le vide.'),
  'log.leech': entry(
    `${WHO} <r>leeches</r> {drained} fatigue from <b>{target}</b>{extra, plural, =0 {} other {, and deals # more wound}}.`,
    `<r>Sangsue</r> : ${WHO} prend {drained} de fatigue à <b>{target}</b>{extra, plural, =0 {} other {, et inflige # blessure de plus}}.`,
    'V6.8',
  ),
  'log.bleeds': entry(
    `${WHO} <r>bleeds</r> for ${count('wounds', 'wound')}.`,
    `${WHO} <r>saigne</r> : ${count('wounds', 'blessure')}.`,
    'V6.6',
  ),
  'log.trickster': entry(
    '<r>Trickster</r> adds {extra} to the trap.',
    `<r>Triche</r> ajoute ${count('extra', 'blessure')} au piège.`,
    'V6.7',
  ),
  'choice.knockIntoHarm': entry('Knock into harm’s way', 'Projeter dans le danger'),
  'ask.invulnerable': entry(
    `${WHO} would take ${count('wounds', 'wound')}. Use the <r>potion</r> of invulnerability?`,
    `${WHO} subirait ${count('wounds', 'blessure')}. Utiliser la <r>potion</r> d’invulnérabilité ?`,
    B.potions,
  ),
  'choice.invulnerable': entry('+10 armour', '+10 en armure'),
  'log.invulnerable': entry(
    `With 10 more armour from the <r>potion</r>, ${WHO} faces ${count('wounds', 'wound')}.`,
    `Avec 10 d’armure en plus grâce à la <r>potion</r>, il reste à ${WHO} ${count('wounds', 'blessure')}.`,
    B.potions,
  ),
  'roll.invisibility': entry('{who}: invisibility', '{who} : invisibilité'),
  'log.visibleAgain': entry(
    `A surge: ${WHO} can be <r>seen</r> again.`,
    `Un éclair : ${WHO} redevient <r>visible</r>.`,
    B.potions,
  ),
  'refuse.levelTooLow': entry(
    '{item} takes a hero of <r>level {level}</r>.',
    '{item} demande un héros de <r>niveau {level}</r>.',
    'V10.6',
  ),
};
