import { type ReactNode, useState } from 'react';
import { withIds } from '../../../shared/dungeon/authoring/editor/names.ts';
import { hasStock } from '../../../shared/dungeon/authoring/editor/stocking.ts';
import { stock } from '../../../shared/dungeon/authoring/generator/stock.ts';
import { MAX_HEROES } from '../../../shared/dungeon/rules/party.ts';
import { randomSeed } from '../../library/fields.tsx';
import { mapWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { useOpenDesk } from '../desk.ts';

export function StockButton(): ReactNode {
  const { t } = useWords();
  const { scenario, pack, commit } = useOpenDesk();
  const [isAsking, setAsking] = useState(false);
  function fill(): void {
    const { levels } = scenario;
    const stocked = stock(scenario, { seed: randomSeed(), level: levels.min, pack });
    commit({ scenario: withIds({ ...stocked, levels }), selection: null });
  }
  return (
    <>
      <Button
        icon="rolling-dices"
        data-stock
        disabled={scenario.start.length < MAX_HEROES}
        onClick={() => (hasStock(scenario) ? setAsking(true) : fill())}
      >
        {t(mapWords.stock)}
      </Button>
      {isAsking && (
        <Confirm
          title={t(mapWords.stock)}
          icon="rolling-dices"
          verb={t(mapWords.stock)}
          onConfirm={fill}
          onClose={() => setAsking(false)}
        >
          {t(mapWords.stockWarning)}
        </Confirm>
      )}
    </>
  );
}
