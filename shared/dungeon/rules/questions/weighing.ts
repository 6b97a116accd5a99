import { blackDice, featCard } from '../../model/cards.ts';
import { FEAT_MOMENTS, type FeatMoment } from '../../model/content/feat-schema.ts';
import type { Effect, Stake } from '../../model/effects.ts';
import type { Choice, DungeonState, Hero, Question } from '../../model/state.ts';
import { roomForPowerDice } from '../attack/arm.ts';
import { rolledDice } from '../dice.ts';
import { featChoices } from '../feats/windows.ts';
import { heroToPlay } from '../seats.ts';
import { type Forecast, forecastOf } from './forecast.ts';

const SPEND_AGAIN: Effect = { kind: 'attack.offerSpend' };

const buysDie = ({ effects }: Choice): boolean => effects[0]?.kind === 'attack.fatigueDie';

/** Works out what the answers to the open question would do, each at most once. */
export class Weighing {
  readonly topic: string;
  readonly choices: readonly Choice[];
  /** The hero who is asked, if one is. */
  readonly hero: Hero | undefined;
  private readonly forecasts = new Map<string, Forecast | null>();

  constructor(
    readonly state: DungeonState,
    readonly question: Question,
  ) {
    this.topic = question.kind === 'choice' ? question.topic : question.kind;
    this.choices = question.kind === 'choice' ? question.choices : [];
    this.hero = question.side === 'heroes' ? heroToPlay(state) : undefined;
  }

  /** The moment for which a feat is offered, if one may be. */
  get moment(): FeatMoment | undefined {
    if (this.topic === 'spend') return 'rolled';
    return FEAT_MOMENTS.find((moment) => moment === this.question.prompt.params?.moment);
  }

  /** A trap and a wanderer are not tried out, as they may touch what is hidden. */
  get isFeatAgainstAttack(): boolean {
    return this.moment === 'attacked' || this.moment === 'hit';
  }

  /** What follows the first answer, which for a feat is to play none. */
  get plain(): Forecast | null {
    return this.forecast(this.choices[0]?.effects ?? []);
  }

  forecast(effects: readonly Effect[]): Forecast | null {
    const key = JSON.stringify(effects);
    if (!this.forecasts.has(key)) this.forecasts.set(key, forecastOf(this.state, effects));
    return this.forecasts.get(key) ?? null;
  }

  afterReroll(positions: readonly number[]): Forecast | null {
    const { side, prompt: title } = this.question;
    const dice = positions.flatMap((position) => rolledDice(this.state)[position]?.die ?? []);
    return this.forecast([{ kind: 'roll', request: { side, title, dice, into: [...positions] } }]);
  }

  /** The answers as the whole table knows them: with secret hands, every card that the backs allow. */
  publicChoices(): Choice[] {
    const { state, question, hero, moment, choices } = this;
    const isHidden = question.kind === 'choice' && question.mayHideFeats && state.options.secretFeats;
    if (!isHidden || !hero || !moment) return [...choices];
    const { pack } = state.setup;
    const decks = hero.feats.map((id) => featCard(pack, id).deck);
    const feats = pack.feats.filter(({ deck }) => decks.includes(deck)).map(({ id }) => id);
    const stake: Stake =
      moment === 'rolled'
        ? { unless: [SPEND_AGAIN], instead: [SPEND_AGAIN] }
        : { unless: choices[0]?.effects ?? [], instead: [] };
    const cards = featChoices(state, { ...hero, feats }, moment, stake).choices;
    return [...choices.filter(({ feat }) => feat === undefined), ...cards];
  }

  /** It costs a card or fatigue, and however the dice fall, all ends as it would without. */
  changesNothing(choice: Choice): boolean {
    if (buysDie(choice)) return this.endAlike(this.withEveryDie(), [SPEND_AGAIN]);
    if (choice.feat === undefined) return false;
    if (this.isFeatAgainstAttack) return this.endAlike(choice.effects, this.choices[0]?.effects ?? []);
    if (this.topic !== 'spend' || !this.endAlike(choice.effects, [SPEND_AGAIN])) return false;
    // A card that is not enough alone may be with the dice that fatigue buys.
    const unless = this.withEveryDie();
    const thenDice = choice.effects.map((effect) =>
      effect.kind === 'feat.play' ? { ...effect, stake: { unless, instead: unless } } : effect,
    );
    return this.endAlike(thenDice, unless);
  }

  /** Rolls all the dice that the hero could buy, and then spends the roll. */
  private withEveryDie(): Effect[] {
    const rolled = rolledDice(this.state).map(({ die }) => die);
    const count = this.choices.some(buysDie)
      ? Math.min(this.hero?.fatigue ?? 0, roomForPowerDice(rolled))
      : 0;
    const dice = blackDice(count);
    const into = dice.map((_, index) => rolled.length + index);
    return [
      { kind: 'roll', request: { side: 'heroes', title: this.question.prompt, dice, into } },
      SPEND_AGAIN,
    ];
  }

  private endAlike(one: readonly Effect[], other: readonly Effect[]): boolean {
    const forecast = this.forecast(one);
    return forecast !== null && !forecast.isOpen && forecast.summary() === this.forecast(other)?.summary();
  }
}
