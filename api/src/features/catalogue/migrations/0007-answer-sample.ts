export default /* sql */ `
-- Or trying a search for a rare answer would read every row of the sample.
create index properties_answer_sample on properties using gin (answer_words(parameter_values))
  where is_public and id % 251 = 0;
`;
