import { ApiError, navigate, toast, useFailureMessage, useRefresh } from '@terrace/sdk';
import type { FieldErrors } from '@terrace/ui/form';
import { useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { KINDS } from '../listing-kinds.ts';
import { type ListingFormState, useListingForm } from './form-context.ts';

export interface Saving {
  /** Sends the draft. Resolves with the listing's review status. */
  send: (form: ListingFormState) => Promise<string | undefined>;
  /** The form's name for a field that a refusal names. */
  fieldAt: (path: string, form: ListingFormState) => string;
}

/** Saves the form. `showErrors` returns false if it could place none of them beside a field. */
export function useSaving({ send, fieldAt }: Saving, showErrors: (errors: FieldErrors) => boolean) {
  const label = useLabels();
  const refresh = useRefresh();
  const failureMessage = useFailureMessage();
  const form = useListingForm();
  const [failure, setFailure] = useState<ApiError>();
  const [isSaving, setIsSaving] = useState(false);

  async function save(revision = form.draft.revision) {
    setFailure(undefined);
    setIsSaving(true);
    try {
      const status = await send({ ...form, draft: { ...form.draft, revision } });
      form.forget();
      toast.success(label(status === 'pending' ? 'form.submitted' : 'form.saved'));
      navigate(KINDS[form.kind].list);
    } catch (error) {
      setIsSaving(false);
      if (!(error instanceof ApiError)) throw error;
      if (error.key === 'edit_conflict') refresh(KINDS[form.kind].tag);
      const errors = Object.entries(error.details).map(
        ([path, problem]) => [fieldAt(path, form), failureMessage(problem)] as const,
      );
      if (!showErrors(Object.fromEntries(errors))) setFailure(error);
    }
  }

  return { save, failure, isSaving };
}
