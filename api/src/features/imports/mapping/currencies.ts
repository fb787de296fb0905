const CODES = Intl.supportedValuesOf('currency');

const OTHER_SPELLINGS = {
  USD: ['us$', 'dollar', 'dollars'],
  CAD: ['c$'],
  AUD: ['au$'],
  EUR: ['euro', 'euros'],
  GBP: ['pounds'],
  INR: ['rs'],
  JPY: ['円'],
};

const symbolOf = (currency: string, currencyDisplay: 'symbol' | 'narrowSymbol') =>
  new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay })
    .formatToParts(0)
    .find(({ type }) => type === 'currency')?.value ?? currency;

function indexSpellings() {
  const index = new Map<string, Set<string>>();
  const add = (code: string, spelling: string) => {
    const key = spelling.toLowerCase();
    index.set(key, (index.get(key) ?? new Set<string>()).add(code));
  };
  // The currency that a symbol usually means comes first.
  for (const code of CODES) for (const mark of [code, symbolOf(code, 'symbol')]) add(code, mark);
  for (const [code, marks] of Object.entries(OTHER_SPELLINGS)) {
    for (const mark of marks) add(code, mark);
  }
  // A lone letter after a price is far more likely to be "k" for thousands than a kyat.
  for (const code of CODES) {
    const symbol = symbolOf(code, 'narrowSymbol');
    if (!/^[a-z]$/i.test(symbol)) add(code, symbol);
  }
  return index;
}

let spellings: ReturnType<typeof indexSpellings> | undefined;

/** The currencies that a code or symbol can stand for, most usual first. `$` has dozens. */
export function currenciesSpelled(mark: string): string[] {
  spellings ??= indexSpellings();
  return [...(spellings.get(mark.normalize('NFKC').toLowerCase().replace(/[\s.]/g, '')) ?? [])];
}
