export interface Holding {
  /** The columns that name the person whose rows these are. */
  by: string[];
  /** Columns that a download leaves out, or `all` for a table of nothing but secrets. */
  withheld?: string[] | 'all';
  /** The rows outlive the account, without its id. All others are deleted with it. */
  isKept?: true;
}

/** What one feature keeps about people. */
export interface PersonalData {
  /** Each of its tables that refers to `users`. */
  tables: Record<string, Holding>;
  /** These name a member of staff on somebody else's row, and are cleared when that account goes. */
  staffColumns?: string[];
}
