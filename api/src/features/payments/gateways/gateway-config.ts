import { GATEWAYS, type GatewayName } from '@terrace/contracts/rules/payments';
import { type Config, originVariable, parseVariables } from '@terrace/infra/config';
import { PlainError } from '@terrace/infra/plain-error';
import { z } from 'zod';

const MILLISECONDS = 'must be a number of milliseconds from 100 to 60000';

const variables = z.object({
  STRIPE_API_URL: originVariable.optional(),
  PAYPAL_API_URL: originVariable.optional(),
  PAYSTACK_API_URL: originVariable.optional(),
  FLUTTERWAVE_API_URL: originVariable.optional(),
  PAYMENT_TIMEOUT_MS: z.coerce
    .number(MILLISECONDS)
    .int(MILLISECONDS)
    .min(100, MILLISECONDS)
    .max(60_000, MILLISECONDS)
    .default(15_000),
});

const urlVariable = (name: GatewayName) =>
  `${name.toUpperCase() as Uppercase<GatewayName>}_API_URL` as const;

export function readGatewayConfig(config: Config) {
  const env = parseVariables(variables, config.variables);
  const overridden = GATEWAYS.map(urlVariable).find((variable) => env[variable]);
  if (overridden && config.mode === 'live') {
    throw new PlainError(`${overridden} is for tests, and TERRACE_MODE=live refuses it.`);
  }
  return {
    apiUrlOf: (name: GatewayName) => env[urlVariable(name)],
    timeoutMs: env.PAYMENT_TIMEOUT_MS,
  };
}
