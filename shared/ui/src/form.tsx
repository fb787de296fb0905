import { ApiError, useFailureMessage } from '@terrace/sdk';
import { clsx } from 'clsx';
import {
  type ComponentProps,
  createContext,
  type SubmitEvent,
  use,
  useEffect,
  useRef,
  useState,
} from 'react';
import { Button } from './button.tsx';
import styles from './field.module.css';
import {
  controlsOf,
  findProblems,
  type FieldErrors,
  type FormValues,
  readValues,
} from './form-controls.ts';
import { useLabels } from './labels/use-labels.ts';
import { Notice } from './notice.tsx';

export type { FieldErrors, FormValues };

interface FormStatus {
  errors: FieldErrors;
  /** A failure that belongs to no field on screen. */
  problem?: string;
  busy?: boolean;
}

const FormContext = createContext<FormStatus>({ errors: {} });

export const useFieldError = (name: string) => use(FormContext).errors[name];

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit' | 'ref'> {
  /** A refusal that it throws is shown beside the fields that it names, or else by the button. */
  onSubmit: (values: FormValues) => Promise<unknown> | void;
  /** Checks beyond the fields' own `required`, `type` and `minLength`. */
  validate?: (values: FormValues) => FieldErrors;
  /** Shown from the start, as when a later step sends somebody back to this one. */
  initialErrors?: FieldErrors;
}

/**
 * Fields are uncontrolled, so what was typed survives a refusal, and typing that began before the
 * page's script arrived. Name each field as its API input is named.
 */
export function Form(props: FormProps) {
  const { onSubmit, validate, initialErrors, className, children, ...attributes } = props;
  const label = useLabels();
  const failureMessage = useFailureMessage();
  const element = useRef<HTMLFormElement>(null);
  const [status, setStatus] = useState<FormStatus>({ errors: initialErrors ?? {} });
  const [refusals, setRefusals] = useState(initialErrors ? 1 : 0);

  useEffect(() => {
    if (refusals > 0) element.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [refusals]);

  function refuse(refused: FormStatus) {
    setStatus(refused);
    setRefusals((count) => count + 1);
  }

  function placeFailure(error: unknown, form: HTMLFormElement): FormStatus {
    if (!(error instanceof ApiError)) {
      reportError(error);
      return { errors: {}, problem: label('unexpected') };
    }
    const names = controlsOf(form).map(({ name }) => name);
    const errors: FieldErrors = {};
    let isAllPlaced = Object.keys(error.details).length > 0;
    for (const [path, detail] of Object.entries(error.details)) {
      // A problem with `gallery_images.2` belongs to the field `gallery_images`.
      const name = names.find(
        (candidate) => path === candidate || path.startsWith(`${candidate}.`),
      );
      if (name) errors[name] ??= failureMessage(detail);
      else isAllPlaced = false;
    }
    return { errors, problem: isAllPlaced ? undefined : failureMessage(error) };
  }

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (status.busy) return;
    const form = event.currentTarget;
    const values = readValues(form);
    const errors = { ...withoutGaps(validate?.(values)), ...findProblems(form, label) };
    if (Object.keys(errors).length > 0) return refuse({ errors });

    setStatus({ errors: {}, busy: true });
    try {
      await onSubmit(values);
      setStatus({ errors: {} });
    } catch (error) {
      refuse(placeFailure(error, form));
    }
  }

  function clearError({ target }: { target: EventTarget }) {
    const name = 'name' in target ? String(target.name) : '';
    if (status.errors[name])
      setStatus({ ...status, errors: { ...status.errors, [name]: undefined } });
  }

  return (
    // POST, so that a form sent before the script has loaded puts nothing in the address.
    <form
      ref={element}
      method="post"
      noValidate
      className={clsx(styles.form, className)}
      onSubmit={(event) => void submit(event)}
      onChange={clearError}
      {...attributes}
    >
      <FormContext value={status}>{children}</FormContext>
    </form>
  );
}

const withoutGaps = (errors: FieldErrors = {}) =>
  Object.fromEntries(Object.entries(errors).filter(([, message]) => message));

/** The form's button, under any failure that no field shows. */
export function SubmitButton(props: ComponentProps<typeof Button>) {
  const { problem, busy } = use(FormContext);
  return (
    <div className={styles.submit}>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button type="submit" variant="primary" busy={busy} {...props} />
    </div>
  );
}
