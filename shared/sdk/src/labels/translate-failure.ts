import { ENGLISH_PREFIX } from '@terrace/contracts/rules/languages';

type Labels = Readonly<Record<string, string>>;

export interface Failure {
  key: string;
  message: string;
  details?: Record<string, Failure>;
}

const PLACEHOLDER = /\{(\w+)\}/g;

/** What stands in a message where its template has placeholders; undefined if it is another message. */
function valuesIn(message: string, template: string) {
  const pattern = template.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(PLACEHOLDER, '(?<$1>.+)');
  const match = new RegExp(`^${pattern}$`, 's').exec(message);
  return match ? new Map(Object.entries(match.groups ?? {})) : undefined;
}

function translateVariant(labels: Labels, { key, message }: Failure) {
  for (const [name, template] of Object.entries(labels)) {
    if (!name.startsWith(`${ENGLISH_PREFIX}error.${key}.`)) continue;
    const values = valuesIn(message, template);
    const label = labels[name.slice(ENGLISH_PREFIX.length)];
    if (values && label)
      return label.replace(
        PLACEHOLDER,
        (placeholder, part: string) => values.get(part) ?? placeholder,
      );
  }
  return undefined;
}

/**
 * A refusal in the page's language. A message that carries specifics, such as a limit or a file's
 * name, is recognised by its English template and keeps them. One with no label stays in English.
 */
export function translateFailure(labels: Labels, failure: Failure): string {
  const problems = failure.key === 'invalid_input' ? Object.entries(failure.details ?? {}) : [];
  // This message is made of its fields' own, so each of those is translated where it stands.
  const translated = problems.reduce(
    (text, [, problem]) => text.replace(problem.message, () => translateFailure(labels, problem)),
    failure.message,
  );
  if (problems.length > 0) return translated;
  return translateVariant(labels, failure) ?? (labels[`error.${failure.key}`] || failure.message);
}
