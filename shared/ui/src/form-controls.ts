import type { useLabels } from './labels/use-labels.ts';

export type FieldErrors = Record<string, string | undefined>;

export interface FormValues {
  /** Exactly as typed; `""` when the field is empty or absent. */
  text(name: string): string;
  /** Undefined when the field is empty. */
  number(name: string): number | undefined;
  /** The values of the ticked boxes with this name. */
  list(name: string): string[];
  checked(name: string): boolean;
  files(name: string): File[];
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const controlsOf = (form: HTMLFormElement) => [
  ...form.querySelectorAll<Control>(':is(input, select, textarea)[name]:not([type="hidden"])'),
];

export function readValues(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const list = (name: string) => data.getAll(name).filter((value) => typeof value === 'string');
  const text = (name: string) => list(name)[0] ?? '';
  return {
    text,
    list,
    number: (name) => (text(name).trim() === '' ? undefined : Number(text(name))),
    checked: (name) => data.has(name),
    files: (name) =>
      data
        .getAll(name)
        .filter((value): value is File => value instanceof File && value.name !== ''),
  };
}

function problemOf(control: Control, label: ReturnType<typeof useLabels>) {
  const { validity, required, value, type, dataset } = control;
  if (validity.badInput) return label('invalid');
  if (validity.valueMissing || (required && value.trim() === '')) {
    return label('required', { field: dataset.label ?? control.name });
  }
  if (validity.typeMismatch && type === 'email') return label('invalidEmail');
  if (validity.tooShort && 'minLength' in control)
    return label('tooShort', { count: control.minLength });
  return validity.valid ? undefined : control.validationMessage;
}

/** What the browser finds wrong with the fields, in the page's words where we have them. */
export function findProblems(
  form: HTMLFormElement,
  label: ReturnType<typeof useLabels>,
): FieldErrors {
  const problems = controlsOf(form)
    .filter((control) => control.willValidate)
    .map((control) => [control.name, problemOf(control, label)] as const);
  return Object.fromEntries(problems.filter(([, problem]) => problem));
}
