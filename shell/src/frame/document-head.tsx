import { TOUCH_ICON_PATH, WEB_MANIFEST_PATH } from '@terrace/contracts/rules/install';
import { pageTitle } from '@terrace/contracts/rules/page-title';
import { withLanguage } from '@terrace/contracts/rules/routes';
import { renderToStaticMarkup } from 'react-dom/server';
import type { DocumentInput } from '../page-data.ts';
import { defaultFavicon } from './logo.tsx';

/** Of the site's languages, those that a page is written in, and the one that its other readers get. */
function versionsOf({ data: { settings }, head: { languages } }: DocumentInput) {
  const all = settings.languages.map(({ code }) => code);
  const written = (languages ?? []).flatMap((own) =>
    all.filter((code) => code.slice(0, 2) === own.slice(0, 2)),
  );
  const codes = written.length > 0 ? [...new Set(written)] : all;
  const usual = settings.default_language;
  return { codes, fallback: codes.includes(usual) ? usual : (codes[0] ?? usual) };
}

/** Tells search engines and link previews which address a page has, in each language. */
function Addresses(input: DocumentInput) {
  const { origin, head } = input;
  const { settings, language, location } = input.data;
  const addressIn = (code: string) =>
    origin + withLanguage(head.canonical ?? location.pathname, code, settings);
  const { codes, fallback } = versionsOf(input);
  const isCopy = head.languages && !codes.includes(language.code);
  const alternatives = codes.length > 1 ? codes : [];
  return (
    <>
      <link rel="canonical" href={addressIn(isCopy ? fallback : language.code)} />
      <meta property="og:url" content={addressIn(language.code)} />
      {alternatives.map((code) => (
        <link key={code} rel="alternate" hrefLang={code} href={addressIn(code)} />
      ))}
      {alternatives.length > 0 && (
        <link rel="alternate" hrefLang="x-default" href={addressIn(fallback)} />
      )}
    </>
  );
}

function Scripts({ data, page, shell }: DocumentInput) {
  // A development build asks for its chunks without their hashes, so a preload would go unused.
  const remoteScripts = page && !data.isDevelopment ? [page.remote.entry, ...page.scripts] : [];
  return (
    <>
      {shell.scripts.map((url) => (
        <script key={url} src={url} defer />
      ))}
      {remoteScripts.map(({ url, integrity }) => (
        <link
          key={url}
          rel="preload"
          as="script"
          href={url}
          integrity={integrity}
          crossOrigin="anonymous"
          fetchPriority="low"
        />
      ))}
    </>
  );
}

export function DocumentHead(input: DocumentInput) {
  const {
    data: { settings },
    head,
    page,
    shell,
  } = input;
  const site = settings.company_name;
  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{pageTitle(head.title, site)}</title>
      <meta name="description" content={head.description ?? ''} />
      {head.noIndex ? <meta name="robots" content="noindex" /> : <Addresses {...input} />}
      {head.keywords && <meta name="keywords" content={head.keywords} />}
      <meta property="og:type" content="website" />
      {head.description && <meta property="og:description" content={head.description} />}
      <meta property="og:site_name" content={site} />
      <meta property="og:title" content={head.title ?? site} />
      {head.image && <meta property="og:image" content={head.image} />}
      <link rel="icon" href={settings.web_favicon || defaultFavicon(settings.system_color)} />
      <link rel="apple-touch-icon" href={TOUCH_ICON_PATH} />
      <link rel="manifest" href={`${WEB_MANIFEST_PATH}?language=${input.data.language.code}`} />
      {shell.styles.map((url) => (
        <link key={url} rel="stylesheet" href={url} />
      ))}
      {page?.remote.styles.map(({ url, integrity }) => (
        <link key={url} rel="stylesheet" href={url} integrity={integrity} crossOrigin="anonymous" />
      ))}
      {shell.font && <link rel="preload" as="font" href={shell.font} crossOrigin="anonymous" />}
      {shell.standIn && <script type="module" src={shell.standIn} async blocking="render" />}
      {shell.guard && <script type="module" src={shell.guard} />}
      {shell.starter && input.data.content === 'rendered' ? (
        <>
          {/* As text, or React would lift the preloads out of it. */}
          <template
            data-held-scripts=""
            // oxlint-disable-next-line react/no-danger -- markup that React wrote
            dangerouslySetInnerHTML={{ __html: renderToStaticMarkup(<Scripts {...input} />) }}
          />
          <script type="module" src={shell.starter} />
        </>
      ) : (
        <Scripts {...input} />
      )}
    </>
  );
}
