import type { Page } from '@playwright/test';

/** Words that are cut off, spill out of their control or leave the window, and keys shown untranslated. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const SLACK = 2;
    // A text area's words have no box to measure, and scroll anyway.
    const UNMEASURED = '.visually-hidden, svg, textarea, [role="tooltip"]';
    const faults: string[] = [];

    /** Going outwards, the words must fit each box that frames them, until one that scrolls to them. */
    function isCutOff(words: DOMRect, element: Element): boolean {
      let scrolls = false;
      for (let frame: Element | null = element; frame; frame = frame.parentElement) {
        const { overflowX, overflowY, display, position } = getComputedStyle(frame);
        scrolls ||= overflowY === 'auto';
        const frames =
          overflowX !== 'visible' || frame.matches('button, .card, .modal, .top-bar, .action-bar');
        if (frames && display !== 'inline') {
          const box = frame.getBoundingClientRect();
          if (words.left < box.left - SLACK || words.right > box.right + SLACK) return true;
          if (!scrolls && (words.top < box.top - SLACK || words.bottom > box.bottom + SLACK)) return true;
        }
        if (position === 'fixed') break;
      }
      return words.right > innerWidth || (!scrolls && words.bottom > innerHeight + SLACK);
    }

    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = node.textContent?.trim();
      const element = node.parentElement;
      if (!text || !element?.checkVisibility() || element.closest(UNMEASURED)) continue;
      const range = document.createRange();
      range.selectNodeContents(node);
      if (isCutOff(range.getBoundingClientRect(), element)) faults.push(`cut off: ${text}`);
      if (/\b(log|refuse|offer|detail|ask|choice|heading|host)\.[a-z]|[{}]|undefined/.test(text)) {
        faults.push(`not worded: ${text}`);
      }
    }
    return faults;
  });
}
