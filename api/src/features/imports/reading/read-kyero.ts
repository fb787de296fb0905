import { FileProblem } from '../problems.ts';
import { type FeedRecord, feedTable, withFeatures } from './feed-table.ts';
import { childOf, type XmlElement, xmlElements } from './xml-elements.ts';

/** Kyero feeds often write "costa del sol". A name that has any capital is left alone. */
const capitalised = (name: string) =>
  name === name.toLowerCase()
    ? name.replace(/(?<![\p{L}'])(?!(?<= )(?:de|del|la|las|los|el|do|da|y) )\p{L}/gu, (letter) =>
        letter.toUpperCase(),
      )
    : name;

function fieldsOf(property: XmlElement, language: string): FeedRecord['fields'] {
  const at = (...path: string[]) => path.reduce(childOf, property as XmlElement | undefined);
  const text = (...path: string[]) => at(...path)?.text.trim() ?? '';
  function translated(element: XmlElement | undefined) {
    const versions = [
      childOf(element, language),
      childOf(element, 'en'),
      ...(element?.children ?? []),
      element,
    ];
    return versions.map((version) => version?.text.trim()).find(Boolean) ?? '';
  }
  const area = (name: string) => text('surface_area', name).replace(/\d$/, '$& m2');
  const frequency = text('price_freq');

  return {
    id: text('id') || text('ref'),
    title: translated(at('title')),
    description: withFeatures(
      translated(at('desc')),
      at('features')?.children.map(translated) ?? [],
    ),
    price: text('price'),
    currency: text('currency') || 'EUR',
    rent_period: frequency,
    offer: /^(sale)?$/i.test(frequency) ? 'sale' : 'rent',
    category: text('type', 'en') || translated(at('type')),
    bedrooms: text('beds'),
    bathrooms: text('baths'),
    floor_area: area('built'),
    plot_area: area('plot'),
    city: capitalised(text('town')),
    state: capitalised(text('province')),
    country: text('country') || 'Spain',
    latitude: text('location', 'latitude'),
    longitude: text('location', 'longitude'),
    photos: at('images')
      ?.children.map((image) => childOf(image, 'url')?.text.trim())
      .join('\n'),
  };
}

/** Kyero's version 3 XML. Its `notes` are the agent's own, and are never read. */
export const readKyero = (text: () => AsyncIterable<string>, siteLanguage: string) =>
  feedTable('kyero', async function* () {
    let isEmpty = true;
    for await (const property of xmlElements(text(), 'property')) {
      isEmpty = false;
      yield { line: property.line, fields: fieldsOf(property, siteLanguage.slice(0, 2)) };
    }
    if (isEmpty)
      throw new FileProblem('The XML has no <property>. It must be a Kyero version 3 feed.');
  });
