import { useSearch } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';
import { AuthenticatorStep } from './authenticator-step.tsx';
import { CodeSignIn } from './code-sign-in.tsx';
import { OtherWays, type WayProps } from './other-ways.tsx';
import { PasswordSignIn } from './password-sign-in.tsx';
import { SignInCard } from './sign-in-card.tsx';
import { useSignIn } from './use-sign-in.ts';
import { loadOptions, WithOptions } from './with-options.tsx';

export const load = loadOptions;

const WAYS_WITH_FORMS = ['password', 'email_code', 'phone_code'] as const;

function ChosenWay(way: WayProps) {
  const label = useLabels();
  const asked = useSearch().get('by');
  const offered = WAYS_WITH_FORMS.filter((method) => way.options.methods.includes(method));
  const method = offered.find((candidate) => candidate === asked) ?? offered[0];

  // Staff can ask for the password form even where members are not offered it.
  if (method === 'password' || asked === 'password') return <PasswordSignIn {...way} />;
  if (method)
    return (
      <CodeSignIn key={method} channel={method === 'email_code' ? 'email' : 'phone'} {...way} />
    );
  return (
    <SignInCard title={label('signIn.title')} intro={label('signIn.intro')}>
      <OtherWays {...way} />
    </SignInCard>
  );
}

export default function SignInPage() {
  const flow = useSignIn();
  if (flow.awaitingAuthenticator) return <AuthenticatorStep flow={flow} />;
  return <WithOptions>{(options) => <ChosenWay options={options} flow={flow} />}</WithOptions>;
}
