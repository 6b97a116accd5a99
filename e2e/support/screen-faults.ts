import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { layoutFaults } from './layout-faults.ts';

/** What axe finds serious or critical. It is evaluated, as the page's CSP refuses a script tag. */
async function accessFaults(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    // Words that are still fading in would be judged on their passing contrast.
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    const { violations } = await globalThis.axe.run({ preload: false, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
}

/** All that is wrong with the screen as it stands, for the eye or for assistive tools. */
export async function screenFaults(page: Page): Promise<string[]> {
  return [...(await layoutFaults(page)), ...(await accessFaults(page))];
}
