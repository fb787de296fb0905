import { ReplaySubject } from 'rxjs';
import { TOAST_MS } from './constants.ts';

export interface Toast {
  id: number;
  tone: 'success' | 'error' | 'info';
  message: string;
}

// Replayed, so that a toast raised while the page is starting is not lost.
const toasts = new ReplaySubject<Toast>(3, TOAST_MS);
let lastId = 0;

const show = (tone: Toast['tone']) => (message: string) =>
  toasts.next({ id: ++lastId, tone, message });

export const toast = { success: show('success'), error: show('error'), info: show('info') };

export function onToast(listener: (shown: Toast) => void): () => void {
  const subscription = toasts.subscribe(listener);
  return () => subscription.unsubscribe();
}
