export default /* sql */ `
-- Listings by strips of latitude, a sixteenth of a degree wide. A circle's matches are read from
-- this in half the time that they take from the index of places.
create index properties_by_strip on properties
  ((floor(map_point[1] * 16)), (map_point[0]), type, category_id, price_minor, bedrooms)
  include (id, map_point, created_at, is_premium, price_per_area, view_count, favourite_count)
  where is_public;
`;
