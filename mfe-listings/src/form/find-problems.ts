import { isWholeNumberCode } from '@terrace/contracts/rules/listings';
import { currencyDigits } from '@terrace/contracts/rules/money';
import type { FieldErrors } from '@terrace/ui/form';
import { filesOf, planKeysOf, textOf } from '../draft/draft.ts';
import { DECIMALS, degreesOf, numberOf } from '../draft/numbers.ts';
import type { Label } from '../labels/use-labels.ts';
import type { ListingFormState } from './form-context.ts';

const REQUIRED = ['category_id', 'title', 'description', 'city', 'state', 'country'] as const;

/** What is wrong with a draft, by field, in whichever step the field is. */
export function findProblems(form: ListingFormState, label: Label, currency: string): FieldErrors {
  const { kind, draft, category, uploads } = form;
  const problems: FieldErrors = {};

  function require(name: string, field: string) {
    if (!textOf(draft, name) && filesOf(draft, name).length === 0) {
      problems[name] = label('problem.required', { field });
    }
  }

  function checkNumber(name: string, decimals: number, isAllowed = (value: number) => value >= 0) {
    if (!textOf(draft, name)) return;
    const value = numberOf(draft, name, decimals);
    if (value === undefined || !isAllowed(value)) problems[name] = label('problem.number');
  }

  for (const name of REQUIRED) require(name, label(`field.${name}`));
  if (!category)
    problems.category_id = label('problem.required', { field: label('field.category_id') });
  if (filesOf(draft, 'photos').length === 0) problems.photos = label('problem.noPhoto');
  if (!/^(https?:\/\/\S+)?$/i.test(textOf(draft, 'video_link')))
    problems.video_link = label('problem.link');

  if (textOf(draft, 'latitude') || textOf(draft, 'longitude')) {
    for (const [name, max] of [
      ['latitude', 90],
      ['longitude', 180],
    ] as const) {
      if (Math.abs(degreesOf(draft, name) ?? Infinity) > max)
        problems[name] = label('problem.degrees', { max });
    }
  }

  if (kind === 'property') {
    require('price', label('field.price'));
    checkNumber('price', currencyDigits(currency), (price) => price > 0);
    for (const { id, name, code, is_required, type_of_parameter } of category?.parameter_types ??
      []) {
      if (is_required) require(`parameter.${id}`, name);
      if (type_of_parameter !== 'number') continue;
      checkNumber(
        `parameter.${id}`,
        DECIMALS.parameter,
        (value) => !code || (value >= 0 && (Number.isInteger(value) || !isWholeNumberCode(code))),
      );
    }
    for (const name of Object.keys(draft.values)) {
      if (name.startsWith('facility.')) checkNumber(name, DECIMALS.distance);
    }
  }
  for (const key of planKeysOf(draft)) {
    require(`plan.${key}.title`, label('field.planTitle'));
    require(`plan.${key}.document`, label('field.planDrawing'));
  }

  for (const [name, files] of Object.entries(draft.files)) {
    const missing = files.filter(({ url }) => !url).map(({ key }) => uploads.states[key]);
    if (missing.length === 0) continue;
    const hasFailed = missing.some((state) => !state || state.problem);
    problems[name] = label(hasFailed ? 'problem.uploadFailed' : 'problem.uploading');
  }
  return problems;
}
