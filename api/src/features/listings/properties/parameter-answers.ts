import type { Parameter } from '@terrace/contracts/catalogue/taxonomy';
import type { FieldProblem } from '@terrace/contracts/core/operation';
import type { ParameterAnswer } from '@terrace/contracts/listings/own-properties';
import { isWholeNumberCode } from '@terrace/contracts/rules/listings';
import { Refusal } from '@terrace/infra/refusal';
import { z } from 'zod';
import { validateInput } from '../../../core/validate-input.ts';
import { toSquareMetres } from '../../catalogue/measures.ts';
import type { TakeMedia } from '../media/take-media.ts';
import type { ParameterValues } from '../tables.ts';

const NUMBER_MAX = 1e12;

interface CheckedAnswer {
  parameterId: number;
  field: string;
  value: string | number | File;
  isFile: boolean;
}

function numberSchema({ code, unit }: Parameter) {
  const number = isWholeNumberCode(code) ? z.int() : z.number();
  // An operator's own parameter may be negative, such as a basement's floor.
  const bounded = number.min(code ? 0 : -NUMBER_MAX).max(NUMBER_MAX);
  return bounded.transform((value) => (unit ? toSquareMetres(value, unit) : value));
}

/** Checks an answer, and gives the value to store. */
function schemaFor(parameter: Parameter): z.ZodType<CheckedAnswer['value']> {
  const choices = parameter.type_values;
  switch (parameter.type_of_parameter) {
    case 'number':
      return numberSchema(parameter);
    case 'textbox':
      return z.string().max(300);
    case 'textarea':
      return z.string().max(5000);
    case 'dropdown':
    case 'radiobutton':
      return z.enum(choices);
    case 'checkbox':
      return z
        .array(z.enum(choices))
        .transform((ticked) => choices.filter((choice) => ticked.includes(choice)).join(','));
    case 'file':
      return z.union([z.file(), z.string()]);
  }
}

function checkValue(parameter: Parameter, value: unknown): CheckedAnswer['value'] | Problem {
  try {
    return validateInput(z.object({ value: schemaFor(parameter) }), { value }).value;
  } catch (error) {
    const problem = error instanceof Refusal && Object.values(error.details)[0];
    if (!problem) throw error;
    return { problem: { ...problem, message: `${parameter.name}: ${problem.message}` } };
  }
}

interface Problem {
  problem: FieldProblem;
}

/**
 * Checks answers against a category's parameters, and refuses with every one that is wrong. A
 * required parameter that was not sent at all has no index, so it is named `parameters.id_N`.
 * In an edit, such a parameter keeps its `stored` value.
 */
export function checkParameterAnswers(
  parameters: Parameter[],
  answers: ParameterAnswer[],
  stored: ParameterValues = {},
) {
  const checked: CheckedAnswer[] = [];
  const problems: Record<string, FieldProblem> = {};
  const unanswered = new Map(parameters.map((parameter) => [parameter.id, parameter]));

  function check(parameter: Parameter, field: string, given?: ParameterAnswer['value']) {
    if ((given ?? '') === '' && !parameter.is_required) return;
    const value = checkValue(parameter, given === '' ? undefined : given);
    if (typeof value === 'object' && 'problem' in value) problems[field] = value.problem;
    else {
      const isFile = parameter.type_of_parameter === 'file';
      checked.push({ parameterId: parameter.id, field, value, isFile });
    }
  }

  for (const [index, { parameter_id, value }] of answers.entries()) {
    const parameter = unanswered.get(parameter_id);
    unanswered.delete(parameter_id);
    if (parameter) check(parameter, `parameters.${index}.value`, value);
    else if (value !== undefined) {
      problems[`parameters.${index}.parameter_id`] = {
        key: 'not_a_choice',
        message: `Parameter ${parameter_id} is repeated, or does not belong to this category.`,
      };
    }
  }
  const kept: ParameterValues = {};
  for (const parameter of unanswered.values()) {
    const value = stored[parameter.id];
    if (value === undefined) check(parameter, `parameters.id_${parameter.id}`);
    else kept[parameter.id] = value;
  }

  const messages = Object.values(problems).map(({ message }) => message);
  if (messages.length > 0) throw new Refusal(400, 'invalid_input', messages.join(' '), problems);
  return { checked, kept, stored };
}

/** The values to store. A file parameter takes a picture, and is stored as its image id. */
export async function storeParameterAnswers(
  { checked, kept, stored }: ReturnType<typeof checkParameterAnswers>,
  take: TakeMedia,
) {
  const values = { ...kept };
  for (const { parameterId, field, value, isFile } of checked) {
    if (value instanceof File || isFile) {
      values[parameterId] = (await take(value instanceof File ? value : String(value), field)).file;
    } else values[parameterId] = unlessRounded(value, stored[parameterId]);
  }
  return values;
}

/** An area is shown to two decimals. Sending that back is not a change. */
function unlessRounded(value: string | number, stored?: string | number) {
  const areNumbers = typeof value === 'number' && typeof stored === 'number';
  return areNumbers && value !== stored && Math.abs(value - stored) < 0.0005 ? stored : value;
}
