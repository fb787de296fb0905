export interface Page {
  offset: number;
  limit: number;
}

/** One page of a list that is already in memory. */
export const pageOf = <Item>(items: Item[], { offset, limit }: Page) => ({
  data: items.slice(offset, offset + limit),
  total: items.length,
});
