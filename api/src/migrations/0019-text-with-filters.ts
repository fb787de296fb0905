export default /* sql */ `
-- The usual filters as terms beside the words, so that the index leaves out rows that only have the words.
create function filter_terms(type text, category_id integer, city_key text, bedrooms double precision)
  returns text[] language sql immutable parallel safe
  return array['type ' || type, 'category ' || category_id::text, 'city ' || city_key]
    || (array['bedrooms 1', 'bedrooms 2', 'bedrooms 3', 'bedrooms 4', 'bedrooms 5'])
      [:floor(greatest(0, least(bedrooms, 5)))::integer];

drop index properties_search_words_idx;
create index properties_by_words on properties
  using gin (search_words, filter_terms(type, category_id, city_key, bedrooms)) where is_public;
create index properties_word_sample on properties using gin (search_words)
  where is_public and id % 251 = 0;
`;
