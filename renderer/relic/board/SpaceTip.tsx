import type { ReactNode } from 'react';
import type { Space } from '../../../shared/relic/content/schema.ts';
import type { Offer } from '../../../shared/relic/view/schema.ts';
import type { Camera } from '../../board/camera/camera.ts';
import { centreOf, clamp } from '../../board/geometry.ts';
import { useWords } from '../../locales/language.tsx';
import { relicColourWords, relicTableWords, relicTierWords } from '../../locales/relic.ts';
import { Button } from '../../ui/Button.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { CardList } from '../cards/CardFace.tsx';
import { TIER_COLOURS } from '../look.ts';
import { useRelic } from '../table/relic-context.ts';

const WIDTH = 270;
const GAP = 8;

interface Props {
  space: Space;
  camera: Camera;
  offer: Offer | undefined;
  isTouched: boolean;
}

/** All that a space holds, beside it, towards the middle of the board. */
export function SpaceTip({ space, camera, offer, isTouched }: Props): ReactNode {
  const { t, text, say } = useWords();
  const { view, wording, choose } = useRelic();
  const { id, name, tier, box, icons, exit } = space;
  const middle = camera.toScreen(centreOf(box));
  const reach = (box.width * camera.zoom) / 2 + GAP;
  const left = middle.x < camera.width / 2 ? middle.x + reach : middle.x - reach - WIDTH;
  const edge = middle.y < camera.height / 2 ? { top: GAP } : { bottom: GAP };
  const isExitOpen = exit?.kind !== 'gateway' || view.options.halls;
  const lines =
    tier === 'centre'
      ? [wording.effects(view.scenario.confrontation)]
      : wording.space(isExitOpen ? space : { ...space, exit: undefined });
  const tokens = view.tokens[id] ?? 0;
  return (
    <div
      className="relic-tip relic-panel"
      role="tooltip"
      style={{
        ...tinted(TIER_COLOURS[tier]),
        ...edge,
        width: WIDTH,
        left: clamp(left, 0, camera.width - WIDTH),
      }}
    >
      <h3>
        {text(name)} <small>{t(relicTierWords[tier])}</small>
      </h3>
      {icons.length > 0 && (
        <p>
          {t(relicTableWords.threats, { list: icons.map((icon) => t(relicColourWords[icon])).join(', ') })}
        </p>
      )}
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {tokens > 0 && <p>{t(relicTableWords.tokens, { n: tokens })}</p>}
      {offer?.brings && <b>{offer.brings.notes.map(say).join(' ')}</b>}
      {offer?.odds !== undefined && <b>{t(relicTableWords.oddsToWin, { odds: offer.odds })}</b>}
      {offer?.attackOdds !== undefined && (
        <b>{t(relicTableWords.oddsToAttack, { odds: offer.attackOdds })}</b>
      )}
      {offer && isTouched && (
        <Button tone="primary" onClick={() => choose(offer)}>
          {t(relicTableWords.goHere)}
        </Button>
      )}
      <CardList ids={view.lying[id] ?? []} />
    </div>
  );
}
