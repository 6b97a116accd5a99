import type { ReactNode } from 'react';
import { FIGURES } from '../../../shared/relic/content/figures.ts';
import type { PlayerView, Stage } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicJourneyWords, relicStageWords, relicTableWords as words } from '../../locales/relic.ts';
import { tinted } from '../../ui/Portrait.tsx';
import { STATS, TIER_COLOURS } from '../look.ts';
import { useRelic } from './relic-context.ts';

/** A stage that leads to a ring wears that ring's colour. */
const STAGE_COLOURS: Record<Stage['id'], string> = {
  relic: TIER_COLOURS.outer,
  middle: TIER_COLOURS.middle,
  guardian: TIER_COLOURS.middle,
  centre: TIER_COLOURS.inner,
  confrontation: TIER_COLOURS.centre,
  infamy: STATS.infamy.colour,
};

const nextStageOf = ({ journey }: PlayerView): Stage | undefined => journey.find(({ done, of }) => done < of);

/** How far along a player is, as one bar for each stage. */
export function Stages({ player, isNamed = false }: { player: PlayerView; isNamed?: boolean }): ReactNode {
  const { t } = useWords();
  const next = nextStageOf(player);
  return (
    <span className="relic-stages">
      {player.journey.map((stage) => (
        <span key={stage.id} aria-current={stage === next && 'step'} style={tinted(STAGE_COLOURS[stage.id])}>
          <i style={{ backgroundSize: `${(100 * stage.done) / stage.of}% 100%` }} />
          {isNamed && t(relicStageWords[stage.id])}
        </span>
      ))}
    </span>
  );
}

/** What a player must do next in order to win. */
export function NextStage({ player }: { player: PlayerView }): ReactNode {
  const { t } = useWords();
  const stage = nextStageOf(player);
  if (!stage) return null;
  const left = stage.id === 'relic' ? FIGURES.missionsPerRelic - stage.done : stage.of - stage.done;
  return <span>{t(relicJourneyWords[stage.id], { left })}</span>;
}

/** The scenario, and how close each player is. */
export function Goal(): ReactNode {
  const { t, text } = useWords();
  const { view, wording } = useRelic();
  const { story, confrontation, traits } = view.scenario;
  return (
    <>
      <p className="relic-story">{text(story)}</p>
      <p>{t(words.goalText)}</p>
      <p>{wording.labelled(t(words.atCentre), wording.effects(confrontation))}</p>
      {traits.length > 0 && <p>{wording.labelled(t(words.forAll), wording.traits(traits))}</p>}
      {view.players.some(({ role }) => role === 'nemesis') && <p>{t(words.nemesisGoal)}</p>}
      <ul className="relic-race">
        {view.players
          .filter(({ space }) => space)
          .map((player) => (
            <li key={player.id} className="relic-panel">
              <strong>{text(player.name)}</strong>
              <Stages player={player} isNamed />
              <NextStage player={player} />
            </li>
          ))}
      </ul>
    </>
  );
}
