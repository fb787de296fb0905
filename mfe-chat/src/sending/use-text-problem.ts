import { MESSAGE_MAX_LENGTH } from '@terrace/contracts/rules/chat';
import { useLabels } from '../labels/use-labels.ts';

/** Says why a text cannot be sent. A `maxLength` would instead cut a pasted one without a word. */
export function useTextProblem() {
  const label = useLabels();
  return (text: string) => {
    const { length } = text.trim();
    if (length === 0) return label('composer.empty');
    return length > MESSAGE_MAX_LENGTH
      ? label('composer.tooLong', { count: MESSAGE_MAX_LENGTH })
      : undefined;
  };
}
