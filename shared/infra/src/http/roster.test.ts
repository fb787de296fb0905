import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRoster } from './roster.ts';

test('a roster holds those that have not left, in whatever order the others did', () => {
  const all = [0, 1, 2, 3, 4, 5];
  fc.assert(
    fc.property(fc.shuffledSubarray(all), (leaving) => {
      const roster = createRoster();
      const leave = all.map((member) => roster.add(member));
      roster.dismiss((member) => member === leaving.at(-1));
      for (const member of leaving) leave[member]();
      expect(new Set(roster.members())).toEqual(
        new Set(all.filter((member) => !leaving.includes(member))),
      );
      expect(roster.size()).toBe(all.length - leaving.length);
    }),
    { seed: 1 },
  );
});
