import type { RemoteManifest } from '@terrace/contracts/core/manifest';
import type { Language } from '@terrace/contracts/platform/languages';

/** The API words notifications itself. */
const SERVER_ONLY = 'notice';

const namespaceOf = (key: string) => key.slice(0, key.indexOf('.'));

const labelsWhere = ({ file_name: labels }: Language, isWanted: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(labels).filter(([key]) => isWanted(key)));

export const labelsOfRemote = (language: Language, remote: string) =>
  labelsWhere(language, (key) => namespaceOf(key) === remote);

/** Of other remotes, a page carries only the menu entries. The rest comes when they are loaded. */
export function labelsForPage(
  language: Language,
  remotes: readonly RemoteManifest[],
  owner: RemoteManifest | undefined,
) {
  const others = new Set(remotes.filter((remote) => remote !== owner).map(({ name }) => name));
  const inMenus = new Set(remotes.flatMap(({ menu }) => menu.map(({ labelKey }) => labelKey)));
  const isLeftOut = (key: string) => others.has(namespaceOf(key)) && !inMenus.has(key);
  const leftOut = Object.keys(language.file_name).filter(isLeftOut);
  const carried = labelsWhere(
    language,
    (key) => !isLeftOut(key) && namespaceOf(key) !== SERVER_ONLY,
  );
  return {
    language: { ...language, file_name: carried },
    labelsToCome: [...new Set(leftOut.map(namespaceOf))],
  };
}
