export const isFileKey = (key: string) => /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/.test(key);

/** No key can reach outside its store. */
export function checkedKey(key: string): string {
  if (!isFileKey(key)) throw new Error(`Not a file key: ${key}`);
  return key;
}
