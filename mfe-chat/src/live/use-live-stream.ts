import { liveHint } from '@terrace/contracts/chat/live';
import { emit, useSession } from '@terrace/sdk';
import { useEffect } from 'react';
import { useSelector } from 'react-redux';
import { shareStream } from './share-stream.ts';

interface StoredSession {
  User_signup: { data?: { token: string } | null };
}

/** Puts the server's hints on the bus. Only the header's icon calls it, so a tab has one source. */
export function useLiveStream(): void {
  const userId = useSession().user?.id;
  const token = useSelector((state: StoredSession) => state.User_signup.data?.token);
  useEffect(() => {
    if (!userId || !token) return undefined;
    const mounted = new AbortController();
    shareStream(userId, { token, signal: mounted.signal, hear: (hint) => emit(liveHint, hint) });
    return () => mounted.abort();
  }, [userId, token]);
}
