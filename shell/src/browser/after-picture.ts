// Lets a server-rendered page's scripts in, in the order that suits a slow phone. The shell is fetched
// while the page is laid out, but runs only once the main picture is on screen, or the visitor acts.
// The remote's files follow the first of the shell's to arrive, so that the line is never idle.
// It is served as it stands, so it can import nothing.

const LONGEST_WAIT_MS = 3000;

const held = document.querySelector<HTMLTemplateElement>('template[data-held-scripts]');
const picture = document.querySelector<HTMLImageElement>('img[fetchpriority="high"]');

function releaseScripts() {
  if (!held?.isConnected) return;
  const released = document.importNode(held.content, true);
  // Or they would run in the order that they arrive.
  for (const script of released.querySelectorAll('script')) script.async = false;
  held.replaceWith(released);
}

const fetchAhead = (script: HTMLScriptElement) =>
  new Promise((ended) => {
    const href = script.getAttribute('src');
    const link = { rel: 'preload', as: 'script', href, fetchPriority: 'low' };
    const ends = { onload: ended, onerror: ended };
    document.head.append(Object.assign(document.createElement('link'), link, ends));
  });

const nextPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

/** The first formatter loads the language's data, which is better done while the phone waits anyway. */
function loadLanguageData() {
  const { lang } = document.documentElement;
  new Intl.NumberFormat(lang).format(1);
  new Intl.PluralRules(lang).select(1);
}

if (!held || !picture || document.hidden) releaseScripts();
else {
  const firstScript = Promise.race([...held.content.querySelectorAll('script')].map(fetchAhead));
  const shown = picture.decode().then(nextPaint).then(loadLanguageData);
  void Promise.allSettled([firstScript, shown]).then(releaseScripts);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, releaseScripts, { once: true });
  setTimeout(releaseScripts, LONGEST_WAIT_MS);
}
