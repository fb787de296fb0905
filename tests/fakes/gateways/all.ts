import { startFakeGateway } from './fake-gateway.ts';
import { flutterwave } from './flutterwave.ts';
import { paypal } from './paypal.ts';
import { paystack } from './paystack.ts';
import { stripe } from './stripe.ts';

/** All four at once, so that `env` leaves no provider at its real address. */
export async function startFakeGateways() {
  const all = await Promise.all([stripe, paypal, paystack, flutterwave].map(startFakeGateway));
  return {
    all,
    named: (name: string) => all.find((fake) => fake.name === name),
    env: Object.fromEntries(all.flatMap(({ env }) => Object.entries(env))),
    /** The requests since the last call that went against a provider's documentation. */
    takeBrokenRules: () => all.flatMap(({ brokenRules }) => brokenRules.splice(0)),
    close: () => all.forEach((fake) => fake.close()),
  };
}
