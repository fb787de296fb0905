import { hasChoices } from '@terrace/contracts/rules/content';
import type { ParameterType } from '@terrace/contracts/rules/listings';
import { jsonb } from '@terrace/infra/database/json';
import { fieldRefusal } from '@terrace/infra/refusal';
import { sql } from 'kysely';
import type { Database } from '../../../core/database.ts';
import { followChoices } from './follow-in-searches.ts';

type Answer = string | number;

export interface ParameterShape {
  type: ParameterType;
  options: string[];
}

const TEXTBOX_MAX_LENGTH = 300;
const MISFITS_NAMED = 3;
const CLEARED = null;

/** Each distinct answer that properties give to a parameter, the commonest first. */
export async function readHeldAnswers(db: Database, id: number, type: ParameterType) {
  const { rows } = await sql<{ text: string; properties: number }>`
    select parameter_values ->> ${String(id)}::text as text, count(*) as properties
    from properties where parameter_values ? ${String(id)}::text
    group by 1 order by 2 desc, 1
  `.execute(db);
  // A checkbox's answer is its ticked choices, joined by commas.
  return rows.map((row) => ({
    ...row,
    parts: type === 'checkbox' ? row.text.split(',').filter(Boolean) : [row.text],
  }));
}

export const countProperties = (answers: { properties: number }[]) =>
  answers.reduce((sum, { properties }) => sum + properties, 0);

/** The answer that says the same in the new shape, or undefined if none does. */
function refit(parts: string[], { type, options }: ParameterShape): Answer | undefined {
  const text = parts.join(', ');
  if (hasChoices(type)) {
    const fits = parts.every((part) => options.includes(part));
    if (!fits || (parts.length > 1 && type !== 'checkbox')) return undefined;
    return options.filter((option) => parts.includes(option)).join(',');
  }
  if (type === 'number') return /^-?\d{1,12}(\.\d+)?$/.test(text) ? Number(text) : undefined;
  const fitsOneLine = text.length <= TEXTBOX_MAX_LENGTH && !text.includes('\n');
  return type === 'textarea' || (type === 'textbox' && fitsOneLine) ? text : undefined;
}

/** Rewrites what properties hold for a changed parameter, or refuses if any answer would be lost. */
export async function refitAnswers(
  transaction: Database,
  before: ParameterShape & { id: number },
  after: ParameterShape,
  replacements: { from: string; to: string }[],
) {
  const isSameType = before.type === after.type;
  const keepsChoices = before.options.every((option) => after.options.includes(option));
  if (isSameType && (before.type === 'file' || (keepsChoices && replacements.length === 0))) return;

  await sql`lock table properties in share row exclusive mode`.execute(transaction);
  const replaced = new Map(replacements.map(({ from, to }) => [from, to]));
  const answers = (await readHeldAnswers(transaction, before.id, before.type)).map((held) => {
    const parts = [...new Set(held.parts.map((part) => replaced.get(part) ?? part))].filter(
      Boolean,
    );
    // A picture's id means nothing as text.
    if (before.type === 'file') return { ...held, next: undefined };
    return { ...held, next: parts.length === 0 ? CLEARED : refit(parts, after) };
  });

  const misfits = answers.filter(({ next }) => next === undefined);
  if (misfits.length > 0) {
    const examples = misfits.slice(0, MISFITS_NAMED).map(({ text }) => `“${text.slice(0, 60)}”`);
    const message = `Answers would be lost, such as ${examples.join(', ')}. Properties affected: ${countProperties(misfits)}.`;
    throw fieldRefusal(isSameType ? 'options' : 'type', 'answers_would_be_lost', message);
  }

  if (replaced.size > 0) await followChoices(transaction, before.id, replaced);
  const key = sql`${String(before.id)}::text`;
  await sql`
    update properties
    set parameter_values = jsonb_strip_nulls(parameter_values || jsonb_build_object(${key}, next))
    from jsonb_each(${jsonb(Object.fromEntries(answers.map(({ text, next }) => [text, next])))})
      as answers (held, next)
    where parameter_values ->> ${key} = held and parameter_values -> ${key} <> next
  `.execute(transaction);
}
