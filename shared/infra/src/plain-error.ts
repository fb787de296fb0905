/** A problem that whoever runs Terrace can fix. It is shown as one line, without a stack. */
export class PlainError extends Error {}

/** The `code` of a system or driver error, such as `ENOENT` or `23505`. */
export const errorCode = (error: unknown) =>
  error instanceof Error && 'code' in error ? error.code : undefined;

export const errorMessage = (error: unknown): string =>
  error instanceof AggregateError
    ? errorMessage(error.errors[0])
    : error instanceof Error
      ? error.message
      : String(error);
