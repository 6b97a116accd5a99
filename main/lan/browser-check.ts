import { formatText } from '../../shared/core/format.ts';
import { inEveryLanguage } from '../../shared/core/text.ts';
import { hostMessages } from '../../shared/host-messages.ts';
import OLDEST_BROWSERS from '../../shared/oldest-browsers.json';

export const BROWSER_CHECK_PATH = '/browser-check.js';

/**
 * A browser too old for the page may not even parse it, so this is a script of its own, in ES5. It asks for
 * the newest things that the page cannot do without, and puts a plain sentence in the page's place if one is missing.
 */
const script = (sentences: string): string => `(function () {
  var isRecent =
    window.CSS && CSS.supports('height', '1dvh') && window.OffscreenCanvas && window.Path2D && Path2D.prototype.roundRect;
  if (isRecent) return;
  var sentences = ${sentences};
  var language = navigator.language || 'en';
  var notice = document.createElement('p');
  notice.setAttribute('data-old-browser', '');
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'margin: 2em; padding: 1em; font: 24px sans-serif; color: #ece6d8; background: #15161c';
  notice.textContent = sentences[language] || sentences[language.split('-')[0]] || sentences.en;
  document.body.replaceChild(notice, document.getElementById('root'));
})();
`;

export function browserCheck(): Response {
  const sentences = inEveryLanguage((language) =>
    formatText(hostMessages['host.oldBrowser'], language, OLDEST_BROWSERS),
  );
  const headers = { 'Content-Type': 'text/javascript; charset=utf-8' };
  return new Response(script(JSON.stringify(sentences)), { headers });
}

/** It runs before the page's modules, which wait until the page is parsed. */
export const withBrowserCheck = (page: string): string =>
  page.replace('</body>', `<script src=".${BROWSER_CHECK_PATH}"></script></body>`);
