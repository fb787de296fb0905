const convertLatePrices = (table: string) => /* sql */ `
create trigger convert_late_price before insert or update of price_minor, currency on ${table}
  for each row execute function convert_late_price();
`;

export default /* sql */ `
-- Null sorts last, which is where a new one belongs.
alter table facilities add column position integer;
alter table report_reasons add column position integer;

alter table articles add column html text, add column is_draft boolean not null default false;
alter table site_pages add column html text;

create table currency_conversions (
  id integer generated always as identity primary key,
  from_currency text not null,
  to_currency text not null,
  factor numeric not null,
  significant_digits integer,
  created_at timestamptz not null default now()
);

-- In minor units. What had a price never becomes free.
create function convert_price(amount numeric, factor numeric, significant_digits integer)
returns numeric language sql immutable as $$
  select case
    when amount is null or amount = 0 then amount
    else greatest(1, round(
      amount * factor,
      least(0, significant_digits - length(trunc(amount * factor)::text))
    ))
  end
$$;

-- A request or an import that began before a conversion still writes the old currency after it.
create function convert_late_price() returns trigger language plpgsql as $$
declare
  conversion currency_conversions;
begin
  select * into conversion from currency_conversions
  where from_currency = new.currency
    and to_currency = (select value #>> '{}' from settings where name = 'currency_code')
  order by id desc limit 1;
  if found then
    new.price_minor := convert_price(new.price_minor, conversion.factor, conversion.significant_digits);
    new.currency := conversion.to_currency;
  end if;
  return new;
end $$;
${convertLatePrices('properties')}
${convertLatePrices('packages')}
`;
