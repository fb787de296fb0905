interface Place<Member> {
  member: Member;
  index: number;
}

/**
 * Holds things that come and go by the thousand. A `Set` would keep those that have left reachable
 * from its earlier tables, until they cost a full garbage collection.
 */
export function createRoster<Member>() {
  const places: Place<Member>[] = [];

  function vacate(place: Place<Member>) {
    if (places[place.index] !== place) return;
    const last = places.pop();
    if (!last || last === place) return;
    last.index = place.index;
    places[last.index] = last;
  }

  return {
    size: () => places.length,
    members: () => places.map(({ member }) => member),
    /** Returns the function that takes it off again. */
    add(member: Member) {
      const place = { member, index: places.length };
      places.push(place);
      return () => vacate(place);
    },
    dismiss(isDone: (member: Member) => boolean) {
      places.filter(({ member }) => isDone(member)).forEach(vacate);
    },
  };
}
