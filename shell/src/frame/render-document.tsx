// The entry of the shell's server bundle.
import { createStore, type Store } from '@terrace/sdk/host';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { type DocumentInput, type FrameBundle, PAGE_DATA_ID, type PageData } from '../page-data.ts';
import { DocumentHead } from './document-head.tsx';
import { Frame, FRAME_ID } from './frame.tsx';
import { slotRoom } from './slot-room.ts';
import { createViewStore } from './view.ts';

/** No text in the data can end the block that it is in. */
const jsonBlock = (attributes: string, value: unknown) =>
  `<script ${attributes}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

// The values put into markup below are checked by their contracts: a remote's name and version,
// a language code, a colour and heights. All other text goes through React.

const mountPoint = ({ page, data }: DocumentInput) =>
  page && data.content === 'rendered'
    ? `<div data-remote="${page.remote.name}" data-version="${page.remote.version}">${page.html}</div>`
    : '';

/** Pages share one reading of the settings for a moment, and drawing changes no store. */
const stores = new WeakMap<object, { settings: object; store: Store }>();

function storeFor({ settings, language }: PageData) {
  const known = stores.get(language);
  if (known?.settings === settings) return known.store;
  const store = createStore({ settings, language, reads: [] });
  stores.set(language, { settings, store });
  return store;
}

export const renderDocument: FrameBundle['renderDocument'] = (input) => {
  const { data } = input;
  const { settings, language } = data;
  const head = { ...input.head };
  const frame = renderToString(
    <Frame
      store={storeFor(data)}
      views={createViewStore(data)}
      head={head}
      outlet={{ __html: mountPoint(input) }}
      retry={() => {}}
    />,
  );
  return [
    '<!doctype html>',
    `<html lang="${language.code}" dir="${language.rtl ? 'rtl' : 'ltr'}" style="--brand:${settings.system_color}${slotRoom(data.remotes)}">`,
    `<head>${renderToStaticMarkup(<DocumentHead {...input} head={head} />)}</head>`,
    `<body><div id="${FRAME_ID}">${frame}</div>`,
    jsonBlock(`type="application/json" id="${PAGE_DATA_ID}"`, data),
    ...(head.jsonLd ?? []).map((item) => jsonBlock('type="application/ld+json"', item)),
    '</body></html>',
  ].join('');
};

export const render: FrameBundle['render'] = async (input) => renderDocument(input);
