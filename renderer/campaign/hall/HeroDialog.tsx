import { type ReactNode, useState } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { packWith } from '../../../shared/dungeon/campaign/roster.ts';
import { itemCard, tierAt } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { useShell } from '../../app/shell.ts';
import { AbilityTexts, printedAt } from '../../dungeon/cards/Abilities.tsx';
import { ItemCard } from '../../dungeon/cards/ItemCard.tsx';
import { PowerTexts } from '../../dungeon/cards/Powers.tsx';
import { Traits } from '../../dungeon/cards/Stat.tsx';
import { PrintButton } from '../../dungeon/print/PrintButton.tsx';
import { appWords } from '../../locales/app.ts';
import { archiveWords, rosterWords } from '../../locales/campaign.ts';
import { homeWords } from '../../locales/home.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Modal } from '../../ui/Modal.tsx';
import { positioned } from '../../ui/positioned.ts';
import { useExport } from '../archive/useExport.ts';
import { Guarded } from '../Guarded.tsx';
import { HeroFace, troubleOf } from '../HeroFace.tsx';
import { HeroNumbers } from '../HeroNumbers.tsx';
import { asName, NameField } from '../NameField.tsx';
import { asPrinted } from '../paper/as-printed.ts';

interface Props {
  pack: Pack;
  hero: RosterHero;
  absence: Message | null;
  onChanged(): void;
  onClose(): void;
}

export function HeroDialog({ pack: content, hero, absence, onChanged, onClose }: Props): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const exportFile = useExport();
  const [player, setPlayer] = useState(hero.player ?? '');
  const [doomed, setDoomed] = useState(false);
  const { id, level, cards } = hero;
  const pack = packWith(content, [hero]);
  const tier = tierAt(level);

  function keepName(): void {
    if (asName(player) !== hero.player)
      void ask('roster.rename', { id, player: asName(player) }).then(onChanged);
  }

  function close(): void {
    keepName();
    onClose();
  }

  if (doomed) {
    return (
      <Confirm
        danger
        title={t(rosterWords.deleteTitle)}
        icon="trash-can"
        verb={t(homeWords.delete)}
        onConfirm={() => ask('roster.delete', { id }).then(onClose).then(onChanged)}
        onClose={() => setDoomed(false)}
      >
        {t(rosterWords.deleteText, { name: cards.sheet.name, level })}
      </Confirm>
    );
  }
  const actions = (
    <>
      <Guarded data-delete tone="quiet" icon="trash-can" refusal={absence} onClick={() => setDoomed(true)}>
        {t(homeWords.delete)}
      </Guarded>
      <PrintButton pack={pack} heroes={[asPrinted(hero)]} />
      <Button data-export icon="save-arrow" onClick={() => exportFile('hero', id)}>
        {t(archiveWords.export)}
      </Button>
      <Button data-close tone="primary" onClick={close}>
        {t(appWords.close)}
      </Button>
    </>
  );
  return (
    <Modal
      title={text(cards.sheet.name)}
      icon={cards.sheet.icon}
      className="hero-dialog"
      actions={actions}
      onClose={close}
    >
      <div className="row">
        <HeroFace hero={hero} trouble={troubleOf({}, hero)} size={60} />
        <div className="stack tight grow">
          <HeroNumbers pack={pack} hero={hero} />
          <Traits traits={hero.traits} />
        </div>
        <NameField
          label={t(rosterWords.player)}
          value={player}
          onChange={({ target }) => setPlayer(target.value)}
          onBlur={keepName}
        />
      </div>
      <div className="stack tight">
        <AbilityTexts abilities={printedAt(tier, cards.sheet.abilities)} />
        <PowerTexts powers={cards.sheet.powers} />
        <small>{t(rosterWords.career, hero.career)}</small>
        {absence && (
          <p>
            <Said message={absence} />
          </p>
        )}
      </div>
      {hero.items.length === 0 && <p className="muted">{t(rosterWords.noGear)}</p>}
      <div className="wares">
        {positioned(hero.items).map(([slot, held]) => (
          <ItemCard key={slot} item={itemCard(pack, held.id)} tier={tier} />
        ))}
      </div>
    </Modal>
  );
}
