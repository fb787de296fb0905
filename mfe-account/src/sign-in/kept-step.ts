import { useIsHydrated } from '@terrace/sdk';
import { draftStore } from '@terrace/ui/draft-store';
import { useState } from 'react';

/** Where somebody is in each flow that sends them to another app. No step holds a password. */
interface Steps {
  register: { name: string; email: string; key: string; ticket?: string };
  email_code: CodeStep;
  phone_code: CodeStep;
  /** The address that was typed to sign in with, when the password would not come to mind. */
  forgot: { email: string };
  reset: { email: string };
  /** A proof that waits for the authenticator's code. */
  authenticator: { ticket: string; numberProof?: string };
  /** A proof of a number that waits for a sign-in to the profile that has it. */
  number: { ticket: string };
  contact: { userId: string; channel: string; address: string };
}

interface CodeStep {
  address: string;
  /** Firebase's, if that has sent the code. */
  verificationId?: string;
  /** What the code was exchanged for. A code works once, so a second try uses this. */
  ticket?: string;
  next?: 'sign-in' | 'name' | 'choice';
}

const NEEDED: { [Flow in keyof Steps]: (keyof Steps[Flow] & string)[] } = {
  register: ['name', 'email', 'key'],
  email_code: ['address'],
  phone_code: ['address'],
  forgot: ['email'],
  reset: ['email'],
  authenticator: ['ticket'],
  number: ['ticket'],
  contact: ['userId', 'channel', 'address'],
};

/** Longer than a code lasts, since the step can ask for a new one. */
const STEP_MINUTES = 30;
const TICKET_MINUTES = 5;

type Stored = { until: number; step: Record<string, unknown> };

function isCurrent(flow: keyof Steps, stored: unknown): stored is Stored {
  const { until, step } = (stored ?? {}) as Partial<Stored>;
  return (
    Number(until) > Date.now() && NEEDED[flow].every((name) => typeof step?.[name] === 'string')
  );
}

const storeOf = (flow: keyof Steps) =>
  draftStore(
    `account.step.${flow}`,
    (stored) => (isCurrent(flow, stored) ? stored : undefined),
    'sessionStorage',
  );

export const readStep = <Flow extends keyof Steps>(flow: Flow) =>
  storeOf(flow).read()?.step as Steps[Flow] | undefined;

export function keepStep<Flow extends keyof Steps>(flow: Flow, step: Steps[Flow] | undefined) {
  const minutes = step && 'ticket' in step && step.ticket ? TICKET_MINUTES : STEP_MINUTES;
  storeOf(flow).write(step && { until: Date.now() + minutes * 60_000, step: { ...step } });
}

export function forgetSteps() {
  for (const flow of Object.keys(NEEDED)) keepStep(flow as keyof Steps, undefined);
}

/** State that survives a reload of this tab, which phones do while their owner reads the code. */
export function useKeptStep<Flow extends keyof Steps>(flow: Flow) {
  const [step, setStep] = useState(() => readStep(flow));
  // The server has drawn the page without it, and the first drawing here must be the same.
  const isHydrated = useIsHydrated();

  function goTo(next: Steps[Flow] | undefined) {
    keepStep(flow, next);
    setStep(next);
  }
  return [isHydrated ? step : undefined, goTo] as const;
}
