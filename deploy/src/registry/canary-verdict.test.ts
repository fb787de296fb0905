import { createRandom } from '@terrace/api/demo/pictures/random';
import { networkOf } from '@terrace/infra/http/network-of';
import { expect, test } from 'vitest';
import { judgeCanary } from './canary-verdict.ts';

const isWithdrawn = ([failed, visitors], [stableFailed, stableVisitors]) =>
  judgeCanary({ failed, visitors }, { failed: stableFailed, visitors: stableVisitors }, 10) !==
  undefined;

test.each([
  ['fails for everybody', [10, 10], [0, 90], true],
  ['fails for everybody at 100%', [10, 10], [0, 0], true],
  ['fails for one in ten of many', [50, 500], [20, 4500], true],
  ['has had too few visitors', [9, 9], [0, 90], false],
  ['has had a few failures', [4, 10], [0, 900], false],
  ['fails as often as the stable version', [40, 100], [360, 900], false],
  ['fails in an outage that hits both', [30, 30], [270, 270], false],
])('a canary that %s', (_, canary, stable, expected) => {
  expect(isWithdrawn(canary, stable)).toBe(expected);
});

test('a canary as good as the stable version survives being judged after every visitor', () => {
  const random = createRandom(7);
  let withdrawn = 0;
  for (let trial = 0; trial < 200; trial++) {
    const [canary, stable] = [
      [0, 0],
      [0, 0],
    ];
    for (let visitor = 0; visitor < 2000; visitor++) {
      const side = random.chance(0.1) ? canary : stable;
      side[0] += Number(random.chance(0.03));
      side[1]++;
      if (isWithdrawn(canary, stable)) {
        withdrawn++;
        break;
      }
    }
  }
  expect(withdrawn).toBeLessThanOrEqual(2);
});

test('the addresses of one IPv6 subscriber are one network', () => {
  expect(networkOf('2001:db8::1')).toBe(networkOf('2001:0db8:0:0:ffff::2'));
  expect(networkOf('2001:db8:0:1::1')).not.toBe(networkOf('2001:db8::1'));
  expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
});
