import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TRANSLATIONS = 'api/src/features/settings/translations';

const list = (folder: string, recursive = false) =>
  readdirSync(join(ROOT, folder), { recursive, encoding: 'utf8' });
const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');

/** `NAME.json` and its parts, such as `NAME.push.json`, as one map. */
function readLabels(file: string): Record<string, string> {
  const name = basename(file, '.json');
  const entries = list(dirname(file))
    .filter((other) => other.startsWith(`${name}.`) && other.endsWith('.json'))
    .flatMap((part) => Object.entries<string>(JSON.parse(read(join(dirname(file), part)))));
  const twice = entries.find(
    ([key], index) => entries.findIndex(([other]) => other === key) < index,
  );
  if (twice) throw new Error(`The parts of ${file} have ${twice[0]} twice.`);
  return Object.fromEntries(entries);
}

const codeIn = (folders: string[]) =>
  folders
    .flatMap((folder) => list(folder, true).map((file) => join(folder, file)))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/(testing|demo)\//.test(file))
    .map(read)
    .join('\n');

const namespace = (name: string, englishFile: string, ...folders: string[]) => ({
  name,
  english: readLabels(englishFile),
  code: codeIn(folders),
});

const remotes = list('.').filter(
  (folder) => folder.startsWith('mfe-') && existsSync(join(ROOT, folder, 'src/labels/en.json')),
);

export const refusals = namespace(
  'error',
  `${TRANSLATIONS}/en/error.json`,
  'api/src',
  'shared/infra/src',
  'shared/sdk/src',
);

export const namespaces = [
  ...remotes.map((remote) =>
    namespace(remote.slice('mfe-'.length), `${remote}/src/labels/en.json`, `${remote}/src`),
  ),
  namespace('ui', 'shared/ui/src/labels/en.json', 'shared/ui/src'),
  namespace('shell', 'shell/src/frame/labels/en.json', 'shell/src'),
  namespace('format', 'shared/sdk/src/format/en.json', 'shared/sdk/src/format'),
  namespace('notice', `${TRANSLATIONS}/en/notice.json`, 'api/src'),
  refusals,
];

export const languages = list(TRANSLATIONS).filter((name) => !name.includes('.') && name !== 'en');

export const filesOf = (language: string) => list(join(TRANSLATIONS, language));

export const translationsOf = (language: string, name: string) =>
  readLabels(join(TRANSLATIONS, language, `${name}.json`));
