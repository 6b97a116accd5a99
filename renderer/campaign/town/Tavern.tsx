import type { ReactNode } from 'react';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { musterWords, placeWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { Muster } from '../muster/Muster.tsx';
import { type Team, usePaperSheets } from '../muster/team.ts';
import { useVisit } from './town-context.ts';

export function Tavern({ content }: { content: Pack }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { view, change, goTo } = useVisit();
  const [overview] = useListing('campaign.list');
  const paper = usePaperSheets();
  if (!overview) return <div className="page masonry" />;

  async function regroup(team: Team): Promise<void> {
    if (await change((at) => ask('campaign.regroup', { ...at, ...team }))) goTo('square');
  }

  return (
    <Muster
      pack={content}
      overview={overview}
      campaign={view.campaign}
      paper={paper}
      seated={view.heroes}
      subheading={t(placeWords.tavern)}
      back={t(placeWords.square)}
      verb={t(musterWords.keep)}
      onBack={() => goTo('square')}
      onDone={regroup}
    />
  );
}
