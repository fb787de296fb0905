// Even an empty site can take a listing. The operator may rename or add to all of these.
export default /* sql */ `
insert into categories (slug, name, position) values
  ('house', 'House', 1),
  ('apartment', 'Apartment', 2),
  ('townhouse', 'Townhouse', 3),
  ('villa', 'Villa', 4),
  ('cabin', 'Cabin', 5),
  ('commercial', 'Commercial', 6),
  ('plot', 'Plot', 7);

insert into parameters (code, name, type, options) values
  ('bedrooms', 'Bedrooms', 'number', '[]'),
  ('bathrooms', 'Bathrooms', 'number', '[]'),
  ('floor_area', 'Floor area', 'number', '[]'),
  ('plot_area', 'Plot area', 'number', '[]'),
  ('year_built', 'Year built', 'number', '[]'),
  ('parking', 'Parking spaces', 'number', '[]'),
  ('furnishing', 'Furnishing', 'dropdown', '["Unfurnished", "Part furnished", "Furnished"]'),
  ('amenities', 'Amenities', 'checkbox',
    '["Air conditioning", "Balcony", "Elevator", "Fireplace", "Garden", "Pool", "Waterfront"]');

insert into category_parameters (category_id, parameter_id, position)
select categories.id, parameters.id, parameters.id
from categories, parameters
where case categories.slug
  when 'plot' then code = 'plot_area'
  when 'commercial' then code in ('bathrooms', 'floor_area', 'year_built', 'parking')
  when 'apartment' then code <> 'plot_area'
  else true
end;

insert into facilities (name) values
  ('School'), ('Supermarket'), ('Park'), ('Hospital'), ('Bus stop'), ('Train station'), ('Airport');
`;
