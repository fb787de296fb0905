import { sql } from 'kysely';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { startTestApi } from '../../testing/test-api.ts';
import { blankPicture } from '../../testing/test-photo.ts';
import { fileKey, sweepJob } from './attachments/stored-files.ts';
import { STREAMS_PER_USER } from './live/open-streams.ts';
import { meetOn, noticesOf, WAIT } from './testing/scene.ts';
import { remindJob } from './viewings/reminders.ts';
import { describeTimes } from './viewings/times.ts';

const api = await startTestApi();
const origin = await api.server.listen({ port: 0, host: '127.0.0.1' });
const [stranger, admin] = [await api.signUp(), await api.signUp({ role: 'admin' })];

const fetchAs = ({ token }, address) =>
  fetch(origin + new URL(address, origin).pathname, {
    headers: { authorization: `Bearer ${token}`, connection: 'close' },
  });

describe('attachments', () => {
  const pdf = (name = 'plan.pdf') => new File(['%PDF-1.7 secret plan'], name);
  const storedFile = async (messageId) => {
    const files = api.db.selectFrom('chat_files').select('id').where('message_id', '=', messageId);
    return fileKey((await files.executeTakeFirstOrThrow()).id);
  };

  test('a file is sealed, and opens for the two participants alone', async () => {
    const { owner, buyer, send, clear } = await meetOn(api);
    const attempt = () =>
      send(buyer, owner, 'See', { file: pdf('a\u202Efdp.exe'), client_id: 'a' });
    const { data } = await attempt();
    expect(data).toMatchObject({ chat_message_type: 'file_and_text', audio: '' });
    expect(data.attachment).toEqual({ name: 'afdp.pdf', type: 'application/pdf', size: 20 });
    expect((await attempt()).id).toBe(data.id);
    expect(String(await api.files.read(await storedFile(data.id)))).not.toContain('secret');

    expect(await (await fetchAs(owner, data.file)).text()).toBe('%PDF-1.7 secret plan');
    await clear(owner, buyer);
    const readers = [buyer, owner, stranger, admin, { token: 'none' }];
    const replies = await Promise.all(readers.map((reader) => fetchAs(reader, data.file)));
    expect(replies.map(({ status }) => status)).toEqual([200, 404, 404, 404, 401]);
  });

  test('staff open what is sent to the operator', async () => {
    const toOperator = { receiver_id: 0, property_id: 0, file: pdf() };
    const { data } = await (await api.signUp()).submit('send_message', toOperator);
    expect((await fetchAs(admin, data.file)).status).toBe(200);
    expect((await fetchAs(stranger, data.file)).status).toBe(404);
  });

  test('uploads are judged by content, and a photo loses its metadata', async () => {
    const { owner, buyer, send } = await meetOn(api);
    const upload = (fields) => send(buyer, owner, '', fields);
    const jpeg = await blankPicture(60, 40)
      .withExif({ IFD0: { Make: 'Phone' } })
      .jpeg()
      .toBuffer();
    const { data } = await upload({ file: new File([jpeg], 'door.pdf') });
    expect(data.attachment).toMatchObject({ name: 'door.webp', width: 60, height: 40 });
    const served = await (await fetchAs(owner, data.file)).arrayBuffer();
    expect((await sharp(served).metadata()).exif).toBeUndefined();

    const audio = new File(['OggS and sound'], 'note');
    expect((await upload({ audio, audio_seconds: 3 })).data).toMatchObject({
      chat_message_type: 'audio',
      attachment: { type: 'audio/ogg', seconds: 3 },
    });
    const page = new File(['<svg onload="alert(1)"/>'], 'a.png');
    expect((await upload({ file: page })).details.file.key).toBe('document_type');
    expect((await upload({ audio: page })).details.audio.key).toBe('audio_type');
    expect((await upload({ audio, file: pdf() })).details.audio.key).toBe('one_attachment');
  });

  test('a file goes with its message, or with an account', async () => {
    const { owner, buyer, send } = await meetOn(api);
    const sent = [];
    for (const from of [buyer, buyer]) sent.push(await send(from, owner, '', { file: pdf() }));
    const [first, second] = await Promise.all(sent.map(({ id }) => storedFile(id)));
    const removal = (key) =>
      vi.waitFor(async () => expect(await api.files.read(key)).toBeUndefined(), WAIT);

    await buyer.post('delete_chat_message', { message_id: sent[0].id });
    await removal(first);
    expect(await api.files.read(second)).toBeDefined();
    await api.db.deleteFrom('users').where('id', '=', owner.user.id).execute();
    await api.jobs.enqueue(sweepJob, {});
    await removal(second);
  });
});

describe('viewings', () => {
  const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
  const [early, late] = [`${dayIn(5)}T04:30:00.000Z`, `${dayIn(6)}T15:00:00.000Z`];

  async function propose(title?: string) {
    const scene = await meetOn(api, title);
    const offer = (from, to, times, fields = {}) =>
      from.post('viewings', { ...scene.keyOf(to), times, time_zone: 'Asia/Kolkata', ...fields });
    const times = [late, `${dayIn(5)}T10:00:00+05:30`];
    const { data } = await offer(scene.buyer, scene.owner, times, { client_id: 'a' });
    const answer = (member, given, time?) =>
      member.post(`viewings/${data.id}/answer`, { answer: given, time, time_zone: 'Asia/Tokyo' });
    const calendar = (member) => fetchAs(member, `/api/viewings/${data.id}/calendar.ics`);
    return { ...scene, viewing: data, offer, answer, calendar };
  }

  test('the invitee accepts a proposed time, and each hears of it in their own zone', async () => {
    const { owner, buyer, viewing, offer, answer, read } = await propose();
    expect(viewing.times).toEqual([early, late]);
    await offer(buyer, owner, [early, late], { client_id: 'a' });
    expect((await answer(stranger, 'accept', early)).status).toBe(404);
    expect((await answer(buyer, 'accept', early)).key).toBe('viewing_changed');
    expect((await answer(owner, 'accept', `${dayIn(9)}T10:00:00Z`)).key).toBe('viewing_changed');

    expect((await answer(owner, 'accept', early)).data.times).toEqual([early]);
    expect((await answer(owner, 'decline')).key).toBe('viewing_changed');
    expect((await read(buyer, owner)).data).toMatchObject([
      { viewing: { status: 'accepted' }, message: expect.stringContaining('13:30 (Tokyo time)') },
      { viewing: { status: 'proposed' } },
    ]);
    expect((await buyer.get('viewings')).data).toMatchObject([{ name: 'Olga', title: 'Loft' }]);
    expect((await noticesOf(buyer))[0].message).toMatch(/10:00\sAM GMT\+5:30/);
  });

  test('a time is in the future, and a zone is real', async () => {
    const { owner, buyer, offer } = await propose();
    const problem = async (times, fields?) =>
      Object.values((await offer(owner, buyer, times, fields)).details)[0].key;
    expect(await problem(['2020-01-01T10:00:00Z'])).toBe('time_passed');
    expect(await problem(['9999-01-01T10:00:00Z'])).toBe('time_too_far');
    expect(await problem([`${dayIn(5)}T10:00:00`])).toBe('invalid_format');
    expect(await problem([late], { time_zone: 'Mars/Olympus' })).toBe('unknown_time_zone');
  });

  test('words follow summer time', () => {
    expect(describeTimes(['2027-03-13T15:00Z', '2027-03-14T15:00Z'], 'America/New_York')).toBe(
      'Saturday 13 March at 10:00, or Sunday 14 March at 11:00 (New York time)',
    );
  });

  test('a calendar file keeps its identity through a change and a cancellation', async () => {
    const { owner, buyer, offer, answer, calendar } = await propose('Loft; nice\nEND:VEVENT');
    const lines = async () => (await (await calendar(buyer)).text()).split('\r\n');
    const stamp = (time) => time.replace(/[-:]|\.000/g, '');
    expect((await calendar(buyer)).status).toBe(404);
    await answer(owner, 'accept', early);
    const first = await lines();
    const uid = first.find((line) => line.startsWith('UID:'));
    expect(first).toEqual(
      expect.arrayContaining([
        `DTSTART:${stamp(early)}`,
        `DTEND:${stamp(early.replace('04:30', '05:00'))}`,
        String.raw`SUMMARY:Viewing: Loft\; nice\nEND:VEVENT`,
        'SEQUENCE:1',
        'STATUS:CONFIRMED',
      ]),
    );
    expect((await calendar(stranger)).status).toBe(404);

    await offer(owner, buyer, [late]);
    await answer(buyer, 'accept', late);
    expect(await lines()).toEqual(
      expect.arrayContaining([uid, `DTSTART:${stamp(late)}`, 'SEQUENCE:3']),
    );
    await owner.post('block-user', { to_user_id: buyer.user.id });
    expect(await lines()).toEqual(expect.arrayContaining([uid, 'STATUS:CANCELLED']));
    expect((await buyer.get('viewings')).data).toEqual([]);
  });

  test('deleting a conversation calls off its viewing, and tells the other party', async () => {
    const { owner, buyer, answer, clear, read } = await propose();
    await answer(owner, 'accept', late);
    await clear(buyer, owner);
    expect((await owner.get('viewings')).data).toEqual([]);
    expect((await read(owner, buyer)).data[0].viewing.status).toBe('cancelled');
    expect((await read(buyer, owner)).data).toEqual([]);
  });

  test('both parties are reminded, and a cancellation leaves no reminder', async () => {
    const { owner, buyer, viewing, answer } = await propose();
    await answer(owner, 'accept', late);
    const row = api.db.selectFrom('viewings').select('remind_at').where('id', '=', viewing.id);
    expect(await row.execute()).toEqual([{ remind_at: new Date(`${dayIn(5)}T15:00Z`) }]);
    await sql`update viewings set remind_at = now() where id = ${viewing.id}`.execute(api.db);
    await Promise.all([api.jobs.enqueue(remindJob, {}), api.jobs.enqueue(remindJob, {})]);
    await vi.waitFor(async () => {
      for (const member of [owner, buyer]) {
        const notices = await noticesOf(member);
        expect(notices.filter(({ title }) => title.startsWith('Reminder'))).toHaveLength(1);
      }
    }, WAIT);
    await answer(buyer, 'cancel');
    expect(await row.execute()).toEqual([{ remind_at: null }]);
  });
});

describe('the live stream', () => {
  async function listenAs(member) {
    const { body } = await fetchAs(member, '/api/live');
    const hints = [];
    async function read() {
      for await (const text of body.pipeThrough(new TextDecoderStream()))
        for (const [, data] of text.matchAll(/^data: (.*)$/gm)) hints.push(JSON.parse(data));
    }
    return { chat: () => hints.filter(({ type }) => type !== 'notification'), ended: read() };
  }

  test('a message reaches its parties, but not a stranger or a session that is over', async () => {
    const { owner, buyer, send } = await meetOn(api);
    const [own, theirs, other] = await Promise.all([buyer, owner, stranger].map(listenAs));
    await send(buyer, owner, 'Hello');
    await vi.waitFor(() => expect(theirs.chat()).toHaveLength(2), WAIT);
    await api.db.deleteFrom('sessions').where('user_id', '=', owner.user.id).execute();
    await send(buyer, owner, '🏠'.repeat(2000));
    await theirs.ended;

    const start = [{ type: 'catch-up' }, { type: 'chat', message: { message: 'Hello' } }];
    expect(theirs.chat()).toMatchObject([...start, { type: 'session-ended' }]);
    await vi.waitFor(() => expect(own.chat()[2]).toEqual({ type: 'chat' }), WAIT);
    expect(other.chat()).toEqual([{ type: 'catch-up' }]);
    expect((await fetchAs(owner, '/api/live')).status).toBe(401);
  });

  test('the oldest stream gives way to one too many, and closing the server ends the rest', async () => {
    const member = await api.signUp();
    const streams = [];
    for (let count = 0; count <= STREAMS_PER_USER; count++) streams.push(await listenAs(member));
    await expect(streams[0].ended).resolves.toBeUndefined();
    await api.server.close();
    await Promise.all(streams.map(({ ended }) => ended));
  });
});
