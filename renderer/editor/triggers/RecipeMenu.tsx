import type { ReactNode } from 'react';
import { RECIPE_IDS, recipeWords, withRecipe } from '../../../shared/dungeon/authoring/editor/recipes.ts';
import { tidied } from '../../../shared/dungeon/authoring/editor/tidy.ts';
import { questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { useOpenDesk } from '../desk.ts';
import { useWriting } from '../forms/writing.tsx';

interface Props {
  onAdded(): void;
}

function Recipes({ onAdded }: Props): ReactNode {
  const { t } = useWords();
  const language = useWriting();
  const desk = useOpenDesk();
  return RECIPE_IDS.map((id) => {
    const { name, needs } = recipeWords[id];
    const scenario = withRecipe(desk, id, language);
    function add(): void {
      if (!scenario) return;
      desk.change(tidied(scenario));
      onAdded();
    }
    return (
      <MenuItem
        key={id}
        data-recipe={id}
        disabled={!scenario}
        detail={!scenario && needs && t(needs)}
        onSelect={add}
      >
        {t(name)}
      </MenuItem>
    );
  });
}

export function RecipeMenu(props: Props): ReactNode {
  const { t } = useWords();
  const button = (
    <Button className="button-small" icon="scroll-unfurled" data-recipes>
      {t(questWords.recipes)}
    </Button>
  );
  return (
    <Menu trigger={button} side="left">
      <Recipes {...props} />
    </Menu>
  );
}
