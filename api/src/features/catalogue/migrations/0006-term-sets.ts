const NONE = `B'0'::bit(64000)`;
const COLUMNS =
  'is_public search_words type category_id country_id town_id bedrooms compared_price';
const columnsOf = (row: string) => COLUMNS.split(' ').map((column) => `${row}.${column}`);
const termsOf = (row: string) => `search_terms(${columnsOf(row).join()})`;

export default /* sql */ `
-- For each term, a bit for each of 64,000 ids, which fills a page. A job makes the rows, and makes
-- them again if they are lost, so they need neither the write-ahead log nor a place in a backup.
create unlogged table term_sets (
  term text collate "C" not null,
  block integer not null,
  members bit(64000) not null,
  primary key (term, block)
);
alter table term_sets alter members set storage main;

-- The properties whose bits may be wrong, with the terms that they no longer have.
create unlogged table term_changes (id integer not null, lost text[]);
create index on term_changes (id);

-- All but the words begin with a space. A price is a term for each of its binary ones.
create function search_terms(
  is_public boolean, words tsvector, type text, category_id integer, country_id integer,
  town_id integer, bedrooms double precision, price bigint
) returns text[] language plpgsql immutable as $$
begin
  return case when is_public then tsvector_to_array(words) || array(
    select ' ' || term from unnest(filter_terms(type, category_id, town_id::text, bedrooms) || array[
      'public', 'country ' || country_id,
      case when type in ('sell', 'rent') then 'on offer' end, case when price > 0 then 'priced' end
    ]) as term where term is not null
    union all
    select ' price ' || place from generate_series(0, 62) as place where price >> place & 1 = 1
  ) end;
end $$;

create function note_changed_terms() returns trigger language plpgsql as $$
begin
  if tg_op = 'INSERT' then insert into term_changes select id from added where is_public;
  elsif tg_op = 'DELETE' then insert into term_changes values (old.id, ${termsOf('old')});
  else insert into term_changes
    values (old.id, array(select unnest(${termsOf('old')}) except select unnest(${termsOf('new')})));
  end if;
  return null;
end $$;
create trigger note_terms_added after insert on properties
  referencing new table as added for each statement execute function note_changed_terms();
create trigger note_terms_removed after delete on properties for each row
  when (old.is_public) execute function note_changed_terms();
create trigger note_terms_changed after update on properties for each row
  when ((old.is_public or new.is_public) and (${columnsOf('old').join()}) is distinct from (${columnsOf('new').join()}))
  execute function note_changed_terms();

create function with_members(members bit, ids integer[], value integer) returns bit
  language plpgsql immutable as $$
declare id integer;
begin
  members := coalesce(members, ${NONE});
  foreach id in array coalesce(ids, '{}') loop
    members := set_bit(members, id % 64000, value);
  end loop;
  return members;
end $$;

create function ids_in(block integer, members bit) returns setof integer language sql immutable as $$
  select block * 64000 + place::integer from (
    select sum(octet_length(gap) + 1) over (rows unbounded preceding) - 1 as place
    from unnest(string_to_array(members::text, '1')) as gap
  ) as ones where place < 64000
$$;

-- Those that have any term from the first to the last.
create function having_terms(in_block integer, first text, last text) returns bit
  language plpgsql stable set plan_cache_mode = force_generic_plan as $$
begin
  return (
    select coalesce(bit_or(members), ${NONE}) from term_sets
    where term between first and last and block = in_block
  );
end $$;

-- Compares all of a block's prices at once, from the lowest binary place to the highest.
create function priced_above(in_block integer, price bigint) returns bit
  language plpgsql stable set plan_cache_mode = force_generic_plan as $$
declare
  above bit varying := ${NONE};
  ones bit varying;
  place integer;
  next_place integer := 0;
begin
  for place, ones in
    select substr(term, 8)::integer, members from term_sets
    where term between ' price 0' and ' price 9' and block = in_block order by 1
  loop
    -- The price has a one at a place where none of the block has.
    if price >> next_place <> price >> place << (place - next_place) then above := ${NONE}; end if;
    above := case when price >> place & 1 = 1 then above & ones else above | ones end;
    next_place := place + 1;
  end loop;
  return case when price >> next_place > 0 then ${NONE} else above end;
end $$;
`;
