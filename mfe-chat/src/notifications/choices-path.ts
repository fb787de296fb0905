/** Where a member chooses what to be told about. */
export const CHOICES_PATH = '/user/profile#notifications';
