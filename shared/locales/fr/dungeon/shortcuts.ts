export const shortcutMessages = {
  'log.march': 'L’équipe se met en marche{searching, select, true {, en fouillant le chemin} other {}}.',
  'log.marchJoined': 'D’autres se joignent à la marche.',
  'log.marchStops':
    '{reason, select, arrived {La marche est finie.} halted {L’équipe fait halte.} blocked {La marche s’arrête : la voie est bloquée.} enemy {La marche s’arrête : un ennemi !} reveal {La marche s’arrête : un nouveau lieu est en vue.} found {La marche s’arrête : une découverte.} trap {La marche s’arrête : un piège !} wanderer {La marche s’arrête : un monstre errant !} story {La marche s’arrête pour le récit.} timer {La marche s’arrête : le temps presse.} wound {La marche s’arrête : quelqu’un est blessé.} other {La marche s’arrête : quelque chose a changé.}}',
  'offer.march': '{searching, select, true {Équipe, allez-y en fouillant} other {Équipe, allez-y}}',
  'detail.march':
    '{rounds, plural, =0 {Dans ce tour-ci} one {# tour · {threat} de menace} other {# tours · {threat} de menace}}{end, select, enemy {. S’arrête avant un ennemi} blocked {. S’arrête où la voie est bloquée} other {}}{warning, select, wanderer {. Un monstre errant est attendu en route} timer {. Un compte à rebours l’arrêtera avant} fallen {. Laisse les évanouis sur place} other {}}',
  'offer.sendAt': 'Lancer {count, plural, one {# monstre} other {# monstres}} sur {target}',
  'offer.planAt': 'Plan : {count, plural, one {# monstre vise} other {# monstres visent}} {target}',
  'offer.planTo': 'Plan : {count, plural, one {# monstre va} other {# monstres vont}} ici',
  'refuse.enemyNear': 'L’équipe ne peut pas marcher avec un ennemi à proximité.',
  'refuse.noSafeWay': 'L’équipe ne connaît aucun chemin sûr pour y aller.',
  'refuse.noMarch': 'L’équipe n’est pas en marche.',
};
