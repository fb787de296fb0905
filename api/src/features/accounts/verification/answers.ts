import { randomUUID } from 'node:crypto';
import type { VerificationField } from '@terrace/contracts/account/verification';
import type { FieldProblem } from '@terrace/contracts/core/operation';
import { VERIFICATION_DOCUMENT_MAX_MB } from '@terrace/contracts/rules/verification';
import { Refusal } from '@terrace/infra/refusal';
import type { StoredAnswer } from '../tables.ts';
import { isTooLarge, recogniseDocument } from './documents.ts';

type Given = string | string[] | File | undefined;
type Reading = Pick<StoredAnswer, 'value' | 'document'> | FieldProblem | undefined;

async function readDocument(file: File): Promise<Reading> {
  if (isTooLarge(file)) {
    const message = `${file.name} is larger than ${VERIFICATION_DOCUMENT_MAX_MB} MB.`;
    return { key: 'too_large', message };
  }
  const known = await recogniseDocument(file);
  return known
    ? { value: known.name, document: { id: randomUUID(), type: known.type } }
    : { key: 'identity_document_type', message: `${file.name} is not a PDF, JPEG or PNG file.` };
}

function readText({ field_type: type, options }: VerificationField, given: Given): Reading {
  if (given instanceof File) return { key: 'wrong_type', message: 'Must be text.' };
  const text = [given].flat().join();
  if (text === '') return undefined;
  if (type === 'number' && !/^-?\d+(\.\d+)?$/.test(text)) {
    return { key: 'wrong_type', message: 'Must be a number.' };
  }
  if (options.length === 0) return { value: text };

  const chosen = type === 'checkbox' ? text.split(',').map((choice) => choice.trim()) : [text];
  return chosen.every((choice) => options.includes(choice))
    ? { value: options.filter((option) => chosen.includes(option)).join() }
    : { key: 'not_a_choice', message: `Must be one of ${options.join(', ')}.` };
}

/**
 * Checks what was sent against the form, and returns the answers and the new files by document id.
 * A refusal names every wrong field as `form_fields.ID`.
 */
export async function readAnswers(
  fields: VerificationField[],
  sent: { id: number; value?: Given }[],
  earlier: StoredAnswer[],
) {
  const answers: StoredAnswer[] = [];
  const uploads = new Map<string, File>();
  const details: Record<string, FieldProblem> = {};
  const summary: string[] = [];

  for (const field of fields) {
    const { id, name, field_type } = field;
    const given = sent.find((entry) => entry.id === id)?.value;
    let reading: Reading;
    if (field_type !== 'file') reading = readText(field, given);
    else if (given instanceof File) reading = await readDocument(given);
    else reading = earlier.find((answer) => answer.id === id && answer.document);
    if (field.is_required) reading ??= { key: 'required', message: 'This is required.' };
    if (!reading) continue;

    if ('key' in reading) {
      details[`form_fields.${id}`] = reading;
      summary.push(`${name}: ${reading.message}`);
    } else {
      answers.push({ ...reading, id, name, field_type });
      if (reading.document && given instanceof File) uploads.set(reading.document.id, given);
    }
  }
  if (summary.length > 0) throw new Refusal(400, 'invalid_input', summary.join(' '), details);
  return { answers, uploads };
}
