import { signIn } from '@terrace/contracts/account/sign-in';
import type { InputOf } from '@terrace/contracts/core/operation';
import { ApiError, navigate, toast, useCall, useSession } from '@terrace/sdk';
import { useEffect, useRef, useState } from 'react';
import { useLabels } from '../labels/use-labels.ts';
import { SECURITY_PATH } from '../paths.ts';
import { useReturnPath } from '../return-path.ts';

export type Proof = InputOf<typeof signIn>;
export type SignInFlow = ReturnType<typeof useSignIn>;

/** The end of every way to sign in: the session, a second factor if asked for, and the way back. */
export function useSignIn() {
  const call = useCall();
  const label = useLabels();
  const returnPath = useReturnPath() ?? '/';
  const isSignedIn = useSession().user !== undefined;
  const isDiverted = useRef(false);
  const [awaitingAuthenticator, setAwaitingAuthenticator] = useState<Proof>();

  // The session may also have begun in another tab.
  useEffect(() => {
    if (isSignedIn && !isDiverted.current) navigate(returnPath, { replace: true });
  }, [isSignedIn, returnPath]);

  async function finish(proof: Proof) {
    try {
      const reply = await call(signIn, proof, { authorize: false });
      isDiverted.current = reply.needs_authenticator;
      if (reply.needs_authenticator) navigate(SECURITY_PATH, { replace: true });
      if (reply.is_password_common) toast.info(label('signIn.passwordCommon'));
      return reply.data;
    } catch (error) {
      if (!(error instanceof ApiError && error.key === 'authenticator_required')) throw error;
      setAwaitingAuthenticator(proof);
      return undefined;
    }
  }
  return { finish, awaitingAuthenticator, restart: () => setAwaitingAuthenticator(undefined) };
}
