import { clsx } from 'clsx';
import { ChevronDown, CircleAlert } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './field.module.css';
import { useFieldError } from './form.tsx';
import { useLabels } from './labels/use-labels.ts';
import { VisuallyHidden } from './visually-hidden.tsx';

export interface FieldProps {
  name: string;
  label: string;
  hint?: ReactNode;
  /** Says "optional" after the label. Required fields are the rule, so they carry no mark. */
  optional?: boolean;
  /** Keeps the label for screen readers only, where the context already says it. */
  hideLabel?: boolean;
  /** For a field outside a `Form`, or one that is named differently from its API input. */
  error?: string;
  className?: string;
}

export interface ControlAttributes {
  id: string;
  name: string;
  'data-label': string;
  'aria-invalid': true | undefined;
  'aria-describedby': string | undefined;
}

export const FieldError = ({ id, children }: { id: string; children: ReactNode }) => (
  <p id={id} className={styles.error}>
    <CircleAlert size={16} />
    {children}
  </p>
);

/** A label, a hint and an error around any control, tied together for assistive technology. */
export function Field(props: FieldProps & { children: (control: ControlAttributes) => ReactNode }) {
  const { name, label: text, hint, optional, hideLabel, className, children } = props;
  const id = useId();
  const label = useLabels();
  const formError = useFieldError(name);
  const error = props.error ?? formError;
  const caption = <label htmlFor={id}>{text}</label>;
  return (
    <div className={clsx(styles.field, className)}>
      {hideLabel ? (
        <VisuallyHidden>{caption}</VisuallyHidden>
      ) : (
        <div className={styles.label}>
          {caption}
          {optional && <span className={styles.optional}>{label('optional')}</span>}
        </div>
      )}
      {children({
        id,
        name,
        'data-label': text,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': error || hint ? `${id}-note` : undefined,
      })}
      {error ? (
        <FieldError id={`${id}-note`}>{error}</FieldError>
      ) : (
        hint && (
          <p id={`${id}-note`} className={styles.hint}>
            {hint}
          </p>
        )
      )}
    </div>
  );
}

function splitField<Props extends FieldProps>(props: Props) {
  const { name, label, hint, optional, hideLabel, error, className, ...rest } = props;
  return [{ name, label, hint, optional, hideLabel, error, className }, rest] as const;
}

interface Adornments {
  /** Inside the box, before and after the text: an icon, a currency, a unit or a button. */
  before?: ReactNode;
  after?: ReactNode;
}

export function TextField(props: FieldProps & Adornments & ComponentProps<'input'>) {
  const [field, { before, after, ...input }] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.box}>
          {before && <span className={styles.adornment}>{before}</span>}
          <input className={styles.control} {...control} {...input} />
          {after && <span className={styles.adornment}>{after}</span>}
        </div>
      )}
    </Field>
  );
}

export function TextArea(props: FieldProps & ComponentProps<'textarea'>) {
  const [field, textarea] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.box}>
          <textarea className={styles.control} rows={4} dir="auto" {...control} {...textarea} />
        </div>
      )}
    </Field>
  );
}

export function SelectField(props: FieldProps & ComponentProps<'select'>) {
  const [field, select] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <div className={styles.box}>
          <select className={styles.control} {...control} {...select} />
          <ChevronDown className={styles.chevron} size={18} />
        </div>
      )}
    </Field>
  );
}

export const Checkbox = ({ label, ...input }: { label: ReactNode } & ComponentProps<'input'>) => (
  <label className={styles.checkbox}>
    <input type="checkbox" {...input} />
    {label}
  </label>
);
