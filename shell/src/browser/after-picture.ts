// The only script that a server-rendered page starts with. On a slow line the others would take
// bandwidth and time from the page's main picture, so they wait for it, or for the visitor's first move.
// It is served as it stands, so it can import nothing.

const LONGEST_WAIT_MS = 3000;

function releaseScripts() {
  const held = document.querySelector<HTMLTemplateElement>('template[data-held-scripts]');
  held?.replaceWith(document.importNode(held.content, true));
}

const picture = document.querySelector<HTMLImageElement>('img[fetchpriority="high"]');
if (!picture || document.hidden) releaseScripts();
else {
  const afterNextPaint = () => requestAnimationFrame(() => setTimeout(releaseScripts));
  picture.decode().then(afterNextPaint, releaseScripts);
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, releaseScripts, { once: true });
  setTimeout(releaseScripts, LONGEST_WAIT_MS);
}
