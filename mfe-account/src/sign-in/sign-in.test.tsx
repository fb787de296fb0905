import {
  forgotPassword,
  getSignInOptions,
  register,
  requestCode,
  resetPassword,
  signIn,
  spellPhoneNumber,
  verifyCode,
} from '@terrace/contracts/account/sign-in';
import { answer, openPage, refuse } from '@terrace/sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import * as forgotPage from './forgot-password-page.tsx';
import * as registerPage from './register-page.tsx';
import * as signInPage from './sign-in-page.tsx';

const firebase = vi.hoisted(() => ({
  initializeAuth: vi.fn(() => ({ signOut() {} })),
  signInWithPhoneNumber: async () => ({ verificationId: 'sent' }),
  signInWithCredential: async (_auth, credential) => ({ user: { getIdToken: () => credential } }),
  PhoneAuthProvider: { credential: (id, code) => `${id}.${code}` },
  RecaptchaVerifier: class {
    clear() {}
  },
  browserPopupRedirectResolver: 'resolver',
  inMemoryPersistence: 'memory',
}));
vi.mock('firebase/auth', () => firebase);
vi.mock('firebase/app', () => ({ getApps: () => [{}] }));

const email = 'ana@example.test';
const password = 'my password';
const methods = ['password', 'email_code', 'phone_code'];
const session = (data = {}) =>
  answer(signIn, { token: 'new', data: { has_password: true, ...data } });
const ticket = (data) =>
  answer(verifyCode, { auth_id: 'ticket', data: { auth_id: 'ticket', ...data } });
const refusing = (operation, status, key, message = key) =>
  answer(operation, () => Promise.reject(refuse(status, key, message)));
const usual = [
  answer(getSignInOptions, { data: { methods, firebase: null } }),
  ...[register, requestCode, forgotPassword, resetPassword].map((operation) => answer(operation)),
  ticket({ has_account: true }),
  session(),
];

const field = (name) => screen.getByLabelText(name, { selector: 'input' });
const heading = (name) => screen.findByRole('heading', { name });
const stored = () => JSON.stringify([Object.entries(sessionStorage), Object.entries(localStorage)]);

async function open(page, at, ...api) {
  const tab = await openPage(page, { at, api: [...usual, ...api] });
  const press = async (name) => tab.person.click(await screen.findByRole('button', { name }));
  return {
    ...tab,
    press,
    async send(fields, button) {
      for (const [name, text] of Object.entries(fields)) {
        await tab.person.clear(await screen.findByLabelText(name, { selector: 'input' }));
        await tab.person.paste(text);
      }
      await press(button);
    },
    reload() {
      tab.close();
      return open(page, tab.address(), ...api);
    },
    arrivesAt: (path) => waitFor(() => expect(tab.address()).toBe(path)),
  };
}

describe('registering', () => {
  const details = { Name: 'Ana', Email: email, Password: password, 'Confirm password': password };
  async function awaitCode(...api) {
    const tab = await open(registerPage, '/register?next=/user/profile', ...api);
    await tab.send(details, 'Create account');
    await heading('Check your email');
    return tab;
  }

  test('each mistake is named beside its field, and what was typed stays', async () => {
    const tab = await open(registerPage, '/register');
    await tab.send(
      { Email: 'no-address', Password: 'abc', 'Confirm password': 'abd' },
      'Create account',
    );
    expect(await screen.findByText('Easy to guess')).toBeVisible();
    expect(field('Name')).toHaveFocus();
    expect(field('Name')).toHaveAccessibleDescription('Name is required.');
    expect(field('Email')).toHaveAccessibleDescription('Enter a valid email address.');
    expect(field('Password')).toHaveAccessibleDescription('Use at least 6 characters.');
    expect(field('Confirm password')).toHaveAccessibleDescription('The passwords do not match.');
    expect(field('Email')).toHaveValue('no-address');
  });

  test('a reload keeps the step and the registration, and the password is never stored', async () => {
    const first = await awaitCode();
    const [{ registration_key }] = first.sent(register);
    expect(stored()).toContain(registration_key);
    expect(stored()).not.toContain(password);

    const tab = await first.reload();
    await tab.press('Send a new code');
    await tab.send({ Code: '123456' }, 'Confirm');
    await tab.arrivesAt('/user/profile');
    expect(tab.sent(requestCode)).toEqual([{ email, registration_key, language_code: 'en' }]);
    expect(tab.sent(verifyCode)).toEqual([{ email, otp: '123456', registration_key }]);
    expect(sessionStorage).toHaveLength(0);
  });

  test('going back after a reload finds the name and the address', async () => {
    const tab = await (await awaitCode()).reload();
    await tab.press('Change details');
    expect([field('Name').value, field('Email').value]).toEqual(['Ana', email]);
    await tab.reload();
    expect(await heading('Create your account')).toBeVisible();
  });

  test('a sign-in that fails after the code is tried again without spending it twice', async () => {
    const tab = await awaitCode(refusing(signIn, 0, 'network_failure'));
    await tab.send({ Code: '123456' }, 'Confirm');
    await screen.findByRole('alert');
    tab.setAnswers(session());
    await tab.press('Confirm');
    await tab.arrivesAt('/user/profile');
    expect(tab.sent(verifyCode)).toMatchObject([{ password }]);
  });

  test.each([
    ['old', { until: 1, step: { name: 'Ana', email, key: 'key' } }],
    ['damaged', { until: 9e15, step: { name: 'Ana' } }],
  ])('a step that is %s is left behind', async (_, kept) => {
    sessionStorage.setItem('account.step.register', JSON.stringify(kept));
    await open(registerPage, '/register');
    expect(await heading('Create your account')).toBeVisible();
  });
});

describe('a password', () => {
  const typed = { Email: email, Password: password };

  test('that is wrong is said to be, and the right one never leads to another site', async () => {
    const wrong = refusing(signIn, 401, 'incorrect_details', 'It is incorrect.');
    const tab = await open(signInPage, '/login?next=//elsewhere.localhost/', wrong);
    await tab.send(typed, 'Sign in');
    expect(await screen.findByRole('alert')).toHaveTextContent('It is incorrect.');
    tab.setAnswers(session());
    await tab.press('Sign in');
    await tab.arrivesAt('/');
  });

  test('is not stored while the authenticator is asked for', async () => {
    const tab = await open(signInPage, '/login', refusing(signIn, 401, 'authenticator_required'));
    await tab.send(typed, 'Sign in');
    await heading('One more step');
    expect(stored()).not.toContain(password);
    tab.setAnswers(session());
    await tab.send({ 'Code from the app': 'recovery' }, 'Confirm');
    await tab.arrivesAt('/');
    expect(tab.sent(signIn)[1]).toMatchObject({ email, password, authenticator_code: 'recovery' });
  });

  test('that is forgotten is replaced across a reload, and the person goes on', async () => {
    const login = await open(signInPage, '/login?next=/user/profile');
    await login.person.type(field('Email'), email);
    await login.person.click(screen.getByRole('link', { name: 'Forgot your password?' }));
    login.close();
    const first = await open(forgotPage, login.address());
    expect(field('Email')).toHaveValue(email);
    await first.press('Send');
    await heading('Choose a new password');

    const tab = await first.reload();
    await tab.send(
      { Code: '123456', 'New password': password, 'Confirm password': password },
      'Confirm',
    );
    await tab.arrivesAt('/user/profile');
    expect(tab.sent(resetPassword)).toMatchObject([{ email, otp: '123456', password }]);
    expect(tab.sent(signIn)).toMatchObject([{ email, password }]);
  });
});

describe('a code', () => {
  const number = '(425) 555-0100';
  async function enterTextedCode(...api) {
    const first = await open(signInPage, '/login?by=phone_code&next=/user/profile', ...api);
    await first.send({ Phone: number }, 'Send the code');
    await heading('Check your phone');
    const tab = await first.reload();
    await tab.send({ Code: '123456' }, 'Confirm');
    return tab;
  }

  test('by email signs in, with a reload at the code and at the authenticator', async () => {
    let tab = await open(
      signInPage,
      '/login?next=/user/security',
      refusing(signIn, 401, 'authenticator_required'),
    );
    await tab.person.click(screen.getByRole('link', { name: 'Get a code by email' }));
    await screen.findByRole('button', { name: 'Send the code' });
    await tab.send({ Email: email }, 'Send the code');
    await heading('Check your email');
    tab = await tab.reload();
    expect(field('Code')).toHaveFocus();
    await tab.send({ Code: '123456' }, 'Confirm');
    await heading('One more step');

    tab = await tab.reload();
    tab.setAnswers(session());
    await tab.send({ 'Code from the app': '654321' }, 'Confirm');
    await tab.arrivesAt('/user/security');
    expect(tab.sent(signIn)).toEqual([{ auth_id: 'ticket', authenticator_code: '654321' }]);
  });

  test("opens a newcomer's account, with a reload at the name", async () => {
    const first = await enterTextedCode(ticket({ has_account: false }));
    await heading('What should we call you?');
    const tab = await first.reload();
    await tab.send({ Name: 'Bo Chen' }, 'Create account');
    await tab.arrivesAt('/user/profile');
    expect(tab.sent(signIn)).toEqual([{ type: 1, auth_id: 'ticket', name: 'Bo Chen' }]);
  });

  const inProfile = ticket({ has_account: false, is_in_profile: true });

  test("for a profile's number leads to that account, and confirms the number", async () => {
    const tab = await enterTextedCode(inProfile, session({ is_mobile_confirmed: true }));
    await tab.press('Sign in to my account');
    await tab.send({ Email: email, Password: password }, 'Sign in');
    await tab.arrivesAt('/user/profile');
    expect(tab.sent(signIn)).toEqual([{ type: 3, email, password, number_proof: 'ticket' }]);
    expect(tab.toasts).toEqual(['You can now sign in with the number in your profile.']);
  });

  test('from Firebase outlasts a reload, and opens a second account only when asked to', async () => {
    const tab = await enterTextedCode(
      answer(getSignInOptions, {
        data: { methods, firebase: { handles_phone: true, emulator_url: '' } },
      }),
      answer(spellPhoneNumber, { data: { number: '+14255550100' } }),
      refusing(signIn, 409, 'number_in_profile'),
    );
    await tab.press('Create a new account');
    tab.setAnswers(session());
    await tab.send({ Name: 'Bo' }, 'Create account');
    await tab.arrivesAt('/user/profile');
    expect(tab.sent(signIn)).toEqual([
      { type: 1, auth_id: 'sent.123456', unless_in_profile: true },
      { type: 1, auth_id: 'sent.123456', name: 'Bo' },
    ]);
  });
});

test("Firebase is ready for its pop-up before anybody taps Google's button", async () => {
  firebase.initializeAuth.mockClear();
  const options = { methods: ['google'], firebase: { emulator_url: '' } };
  await open(signInPage, '/login', answer(getSignInOptions, { data: options }));
  await waitFor(() =>
    expect(firebase.initializeAuth).toHaveBeenCalledWith(
      {},
      { persistence: 'memory', popupRedirectResolver: 'resolver' },
    ),
  );
});
