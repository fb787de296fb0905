import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { FACTS } from '../mapping/facts.ts';
import { fileMapper } from '../mapping/test-mapping.ts';

const parameterIds = new Map(FACTS.map((code) => [code, code]));
const categories = ['house', 'apartment', 'villa'].map((slug) => ({
  id: slug,
  slug,
  name: slug,
  parameterIds,
}));
const mapFile = fileMapper(categories, () => undefined);
const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );

describe('Excel', () => {
  const text = (cell, value) => `<c r="${cell}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const workbook = zip({
    'xl/workbook.xml': '<workbook><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="notes.xml"/><Relationship Id="b" Target="/xl/homes.xml"/></Relationships>',
    'xl/sharedStrings.xml': '<sst><si><r><t>Má</t></r><r><t>laga</t></r></si></sst>',
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="#,##0 [$€-407]"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    'xl/notes.xml': `<worksheet><row>${text('A1', 'Read me')}</row></worksheet>`,
    'xl/homes.xml': `<worksheet><row r="1">${text('A1', 'Spring list')}</row>
      <row r="3">${text('A3', 'Price')}${text('B3', 'Size m2')}${text('D3', 'City')}</row>
      <row r="4"><c r="A4"><f>B4*2</f><v>250000.00000000003</v></c><c r="B4"><v>92.125</v></c><c r="D4" t="s"><v>0</v></c></row>
      <row r="6"><c r="A6" s="1"><v>900</v></c><c r="D6" t="s"><v>0</v></c></row></worksheet>`,
  });

  test.each([
    ['alone', workbook],
    ['in a ZIP', zip({ 'homes.xlsx': workbook })],
  ])(
    '%s gives the sheet with listings, and a currency shown only by its format',
    async (_, file) => {
      expect(await mapFile(file)).toMatchObject([
        { price_minor: 25_000_000, city: 'Málaga', parameter_values: { floor_area: 92.125 } },
        { line: 6, message: expect.stringContaining('in EUR') },
      ]);
    },
  );

  test('that is cut short is explained', () =>
    expect(mapFile(workbook.subarray(0, 300))).rejects.toThrow(/damaged/));
});

describe('Kyero', () => {
  const feed = `<?xml version="1.0"?><root><kyero><feed_version>3</feed_version></kyero><property>
    <id>7</id><price>1800</price><price_freq>month</price_freq><type>Apartment</type><town>jerez de la frontera</town><province>cádiz</province>
    <beds>2</beds><surface_area><built>80</built><plot>0</plot></surface_area><notes>Owner is desperate</notes>
    <desc><es>Luminoso</es><en><![CDATA[Bright<br>&amp; airy]]></en></desc>
    <images><image id="1"><url>https://photos.example/a,1.jpg</url></image></images></property></root>`;
  const inEuros = { siteCurrency: 'EUR', siteAreaUnit: 'ft2' };

  test.each([
    ['UTF-8', feed],
    ['UTF-16', iconv.encode(feed, 'utf-16le', { addBOM: true })],
    ['Windows-1252', iconv.encode(feed, 'windows-1252')],
  ])('in %s gives the listing without its private notes', async (_, file) => {
    const [listing] = await mapFile(file, inEuros);
    expect(listing).toMatchObject({
      title: '2-bedroom apartment in Jerez de la Frontera',
      description: 'Bright\n& airy',
      state: 'Cádiz',
      rent_duration: 'Monthly',
      price_minor: 180_000,
      parameter_values: { floor_area: 80 },
      photos: ['https://photos.example/a,1.jpg'],
    });
    expect(JSON.stringify(listing)).not.toContain('desperate');
  });

  test("is not taken to be in the site's currency", async () =>
    expect((await mapFile(feed))[0].message).toMatch(/in EUR/));

  test.each([
    feed.slice(0, -7),
    feed.replace('<root>', '<!DOCTYPE root [<!ENTITY a "b">]><root>&a;'),
  ])('that is cut short or declares entities is refused (%#)', (file) =>
    expect(mapFile(file)).rejects.toThrow(/XML is broken/),
  );
});

describe('BLM', () => {
  const file = `#HEADER#\nVersion : 3\nEOF : '|'\nEOR : '~'\nProperty Count : 3\n#DEFINITION#
AGENT_REF|ADDRESS_1|DISPLAY_ADDRESS|TOWN|PRICE|PROP_SUB_ID|TRANS_TYPE_ID|LET_RENT_FREQUENCY|PUBLISHED_FLAG|DESCRIPTION|MEDIA_IMAGE_00|MEDIA_IMAGE_60|~\n#DATA#
9_a|14|Mill Lane|York|325000|4|1||1|<p>Roomy.</p>\n<p>Quiet.</p>|9_a_IMG_00.jpg|epc.jpg|~
9_b|2|Quay Side|Hull|300|8|2|0|1||||~
9_c|3|Quay Side|Hull|300|8|2|0|0||||~\n#END#\n`;

  test('gives sales and lettings, with weekly rents by the month and no house numbers', async () => {
    expect(await mapFile(file, { siteCurrency: 'GBP' })).toMatchObject([
      {
        type: 'sell',
        price_minor: 32_500_000,
        address: 'Mill Lane',
        description: 'Roomy.\n\nQuiet.',
        photos: ['9_a_IMG_00.jpg'],
      },
      { type: 'rent', price_minor: 130_000, category_id: 'apartment', country: 'United Kingdom' },
      { line: 12, message: expect.stringContaining('not on offer') },
    ]);
  });

  test.each([
    [file.replace('#END#', ''), /cut short/],
    [file.replace('Mill Lane', 'Mill|Lane'), /line 9/],
    [file.replace(': 3\n#DEF', ': 4\n#DEF'), /counts 4/],
  ])('that is broken is refused (%#)', (broken, reason) =>
    expect(mapFile(broken)).rejects.toThrow(reason),
  );
});

describe('RESO', () => {
  const home = {
    ListingKey: 'k1',
    ListPrice: 3200,
    City: 'Austin',
    PropertyType: 'Residential Lease',
    PropertySubType: 'Condominium',
    LivingArea: 1000,
    UnparsedAddress: '5 Oak St',
    Latitude: 30.267,
    Longitude: -97.743,
    PrivateRemarks: 'Key under mat',
  };
  const Media = [
    { Order: 2, MediaURL: 'https://m.example/b' },
    { Order: 1, MediaURL: 'https://m.example/a' },
    { MediaCategory: 'Document', MediaURL: 'https://m.example/c' },
  ];
  const value = [
    { ...home, Media },
    { ...home, InternetAddressDisplayYN: false },
    { ...home, Country: 'CA' },
  ];

  test.each([[{ value }], [value]])('gives only what may be shown (%#)', async (reply) => {
    const rows = await mapFile(JSON.stringify(reply));
    expect(rows).toMatchObject([
      {
        type: 'rent',
        category_id: 'apartment',
        address: '5 Oak St',
        latitude: 30.267,
        parameter_values: { floor_area: 92.903 },
        photos: ['https://m.example/a', 'https://m.example/b'],
      },
      { address: '', latitude: null },
      { message: expect.stringContaining('in CAD') },
    ]);
    expect(JSON.stringify(rows)).not.toContain('under mat');
  });

  test.each([1, 2, 30])('that lacks its last %i characters is refused', (count) =>
    expect(mapFile(JSON.stringify({ value }).slice(0, -count))).rejects.toThrow(/cut short/),
  );
});
