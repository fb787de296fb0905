// Lets a server-rendered page's scripts in, in the order that suits a slow phone. The shell is fetched
// once the styles have come, but runs only when the main picture is on screen, or the visitor acts.
// The remote's files follow the first of the shell's to arrive, so that the line is never idle.
// It runs while the body is still being read. It is served as it stands, so it can import nothing.

const LONGEST_WAIT_MS = 3000;

const next = (target: EventTarget, ...types: string[]) =>
  new Promise((heard) => {
    for (const type of types) target.addEventListener(type, heard, { once: true });
  });

const untilStyled = () =>
  Promise.all(
    [...document.querySelectorAll<HTMLLinkElement>('link[rel="stylesheet"]')]
      .filter(({ sheet }) => !sheet)
      .map((link) => next(link, 'load', 'error')),
  );

/** `readyState` changes before the start guard has run. */
async function untilRead() {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isRead = timing?.domContentLoadedEventStart || document.readyState === 'complete';
  if (!isRead) await Promise.race([next(document, 'DOMContentLoaded'), next(window, 'load')]);
}

function fetchAhead(script: HTMLScriptElement) {
  const link = document.createElement('link');
  const href = script.getAttribute('src');
  document.head.append(
    Object.assign(link, { rel: 'preload', as: 'script', href, fetchPriority: 'low' }),
  );
  return next(link, 'load', 'error');
}

const nextPaint = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));

/** The first formatter loads the language's data, which is better done while the phone waits anyway. */
function loadLanguageData() {
  const { lang } = document.documentElement;
  new Intl.NumberFormat(lang).format(1);
  new Intl.PluralRules(lang).select(1);
}

async function releaseScripts(held: HTMLTemplateElement) {
  const styled = untilStyled();
  const firstScript = styled.then(
    () =>
      held.isConnected &&
      Promise.race([...held.content.querySelectorAll('script')].map(fetchAhead)),
  );
  const acted = next(window, 'pointerdown', 'keydown');
  await untilRead();

  const picture = document.querySelector<HTMLImageElement>('img[fetchpriority="high"]');
  const isTime =
    picture && !document.hidden
      ? Promise.allSettled([firstScript, picture.decode().then(nextPaint).then(loadLanguageData)])
      : styled;
  await Promise.race([isTime, acted, new Promise((late) => setTimeout(late, LONGEST_WAIT_MS))]);

  const released = document.importNode(held.content, true);
  // Or they would run in the order that they arrive.
  for (const script of released.querySelectorAll('script')) script.async = false;
  held.replaceWith(released);
}

document
  .querySelectorAll<HTMLTemplateElement>('template[data-held-scripts]')
  .forEach((held) => void releaseScripts(held));
