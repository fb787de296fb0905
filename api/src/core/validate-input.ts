import type { FieldProblem } from '@terrace/contracts/core/operation';
import { Refusal } from '@terrace/infra/refusal';
import type { z } from 'zod';
import type { Fields } from './request-fields.ts';
import { fromWire } from './wire-values.ts';

type Issue = z.core.$ZodIssue | z.core.$ZodRawIssue;

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: '1 or 0',
  array: 'a list',
  object: 'a group of fields',
  record: 'a group of fields',
  file: 'a file',
};

function bound(direction: 'least' | 'most', origin: string, limit: number | bigint) {
  if (origin === 'string') return `Use at ${direction} ${limit} characters.`;
  if (origin === 'array') return `Give at ${direction} ${limit}.`;
  return `Must be at ${direction} ${limit}.`;
}

function describe(issue: Issue): FieldProblem {
  if (issue.input === undefined || issue.input === '') {
    return { key: 'required', message: 'This is required.' };
  }
  switch (issue.code) {
    case 'invalid_type':
      return {
        key: 'wrong_type',
        message: `Must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`,
      };
    case 'too_small':
      return { key: 'too_small', message: bound('least', issue.origin, issue.minimum) };
    case 'too_big':
      return { key: 'too_big', message: bound('most', issue.origin, issue.maximum) };
    case 'invalid_value':
      return { key: 'not_a_choice', message: `Must be one of ${issue.values.join(', ')}.` };
    case 'invalid_format':
      return issue.format === 'email'
        ? { key: 'invalid_email', message: 'Enter a valid email address.' }
        : { key: 'invalid_format', message: `Must be a valid ${issue.format}.` };
    default:
      return { key: 'invalid', message: 'This is not valid.' };
  }
}

/** Converts and checks a request's fields. A refusal names every field that is wrong. */
export function validateInput<Schema extends z.ZodObject>(schema: Schema, fields: Fields) {
  // A message written in the contract wins over the general one given here.
  const result = schema.safeParse(fromWire(schema, fields), {
    reportInput: true,
    error: (issue) => describe(issue).message,
  });
  if (result.success) return result.data;

  const details: Record<string, FieldProblem> = {};
  for (const issue of result.error.issues) {
    details[issue.path.join('.')] ??= { key: describe(issue).key, message: issue.message };
  }
  const summary = Object.entries(details).map(([field, { message }]) => `${field}: ${message}`);
  throw new Refusal(400, 'invalid_input', summary.slice(0, 10).join(' '), details);
}
