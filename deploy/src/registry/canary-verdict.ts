import type { Sample } from '@terrace/contracts/rules/registry';

/** Fewer than this could be a few people's bad connections, whatever their share. */
const MIN_FAILURES = 5;
/** How much worse than the stable version a canary must be, as a share of its visitors. */
const MARGIN = 0.02;
/** One-sided 99%. The test is repeated after every failure, so it errs on the careful side. */
const Z = 2.33;

/** The Wilson score interval of a failure rate, which stays honest for small samples. */
function plausibleRates({ visitors, failed }: Sample) {
  const rate = failed / visitors;
  const centre = rate + Z ** 2 / (2 * visitors);
  const spread = Z * Math.sqrt((rate * (1 - rate)) / visitors + Z ** 2 / (4 * visitors ** 2));
  const scale = 1 + Z ** 2 / visitors;
  return { lowest: (centre - spread) / scale, highest: (centre + spread) / scale };
}

/** Why a canary must be withdrawn, or undefined if it may go on. */
export function judgeCanary(
  canary: Sample,
  stable: Sample,
  minVisitors: number,
): string | undefined {
  if (canary.visitors < minVisitors || canary.failed < Math.min(MIN_FAILURES, minVisitors))
    return undefined;

  // With hardly anybody on the stable version, as at 100%, its interval would excuse anything.
  const stableRate =
    stable.visitors >= minVisitors
      ? plausibleRates(stable).highest
      : stable.failed / (stable.visitors || 1);
  if (plausibleRates(canary).lowest <= stableRate + MARGIN) return undefined;
  return `it failed for ${canary.failed} of ${canary.visitors} visitors, against ${stable.failed} of ${stable.visitors} on the stable version`;
}
