export default /* sql */ `
-- By this measure every rental is cheaper than every home for sale. A search for either passed all
-- of the other, and had to read their rows to tell.
drop index properties_coalesce_id_idx, properties_coalesce_id_idx1;
create index properties_by_least_per_area on properties
  (coalesce(price_per_area, 1e300), id, type, category_id, compared_price, bedrooms)
  include (price_per_area) where is_public;
create index properties_by_most_per_area on properties
  (coalesce(price_per_area, -1), id, type, category_id, compared_price, bedrooms)
  include (price_per_area) where is_public;
`;
