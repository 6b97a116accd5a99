export const shortcutMessages = {
  'log.march': 'The party sets out{searching, select, true {, searching on the way} other {}}.',
  'log.marchJoined': 'More of the party join the march.',
  'log.marchStops':
    '{reason, select, arrived {The march is over.} halted {The party halts.} blocked {The march stops: the way is blocked.} enemy {The march stops: an enemy!} reveal {The march stops: new ground is in sight.} found {The march stops: something has been found.} trap {The march stops: a trap!} wanderer {The march stops: a wandering monster!} story {The march stops for the story.} timer {The march stops: mind the time.} wound {The march stops: someone is hurt.} other {The march stops: something has changed.}}',
  'offer.march': '{searching, select, true {Party, search your way there} other {Party, go there}}',
  'detail.march':
    '{rounds, plural, =0 {Within this round} one {# round · {threat} threat} other {# rounds · {threat} threat}}{end, select, enemy {. Stops short of an enemy} blocked {. Stops where the way is blocked} other {}}{warning, select, wanderer {. A wandering monster is due on the way} timer {. A timer will stop it first} fallen {. Leaves the fallen behind} other {}}',
  'offer.sendAt': 'Send {count, plural, one {# monster} other {# monsters}} at {target}',
  'offer.planAt': 'Plan: {count, plural, one {# monster goes} other {# monsters go}} for {target}',
  'offer.planTo': 'Plan: {count, plural, one {# monster goes} other {# monsters go}} here',
  'refuse.enemyNear': 'The party cannot march with an enemy near.',
  'refuse.noSafeWay': 'The party knows no safe way there.',
  'refuse.noMarch': 'The party is not marching.',
};
