import { expect, it } from '@jest/globals';
import { overviewOf } from '../overview.ts';
import { anEntry } from '../testing/traffic.ts';
import { DAY, HOUR } from '../time.ts';
import { dollars, spendTable } from '../wording.ts';
import { Book } from './book.ts';
import { netSaved, totalsOf } from './totals.ts';

const START = Date.UTC(2027, 0, 1);

function bookOf(...entries) {
  const book = new Book(HOUR);
  for (const entry of entries) book.add([entry]);
  return book;
}

const at = (seconds, fields, decision) => anEntry({ at: START + seconds * 1000, ...fields }, decision);

it("counts subagents and side requests towards their parent's user turn", () => {
  const [{ turns }] = bookOf(
    at(0),
    at(10, { role: 'subagent', turn: 'its own', model: 'small' }, { taskKind: 'search' }),
    at(20, {}, { taskKind: 'debugging' }),
    at(500, { role: 'side', turn: 'title' }),
    at(600, { turn: 'second' }),
  ).sessions;
  expect(turns).toMatchObject([
    { model: 'claude-opus-5-6', taskKind: 'debugging', requests: 4, dollars: 4, endAt: START + 21_000 },
    { requests: 1 },
  ]);
});

it('files a request that another gateway reported late under its own turn', () => {
  const [{ turns }] = bookOf(at(0), at(3, { turn: 'second' }), at(1), at(2, { role: 'subagent' })).sessions;
  expect(turns.map((turn) => turn.requests)).toEqual([3, 1]);
});

it("charges steering's Jev calls to the steered arm only", () => {
  const costIn = (steering) => {
    const assignment = { share: 0.1, arms: { steering, compaction: 'treated' } };
    return bookOf(at(0, { assignment, jevDollars: { steering: 0.5, compaction: 0.25 } })).sessions[0].turns[0]
      .dollars;
  };
  expect([costIn('treated'), costIn('held_out')]).toEqual([1.75, 1.25]);
});

it('shows the net bill, Jev included, when tokens fall but cache writes rise', async () => {
  const loss = {
    savedTokens: 9000,
    savedDollars: -0.002,
    jevDollars: { steering: 0.001, compaction: 0.001 },
  };
  const book = bookOf(at(0, loss));
  const { totals, savings } = await overviewOf([book], book, START);
  expect(dollars(netSaved(totals.api))).toBe('-$0.004');
  expect(savings.api).toEqual([[START, -0.004, 0]]);
});

it('keeps subscription dollars apart from those that were paid, hour by hour', async () => {
  const book = bookOf(
    at(4000),
    at(0, { billing: 'subscription' }),
    at(1),
    at(2, { billing: 'subscription' }),
    at(3),
  );
  const { totals, savings } = await overviewOf([book], book, START);
  expect([totals.api.dollars, totals.subscription.dollars]).toEqual([3, 2]);
  expect(book.hours.map((hour) => hour.at - START)).toEqual([0, 0, HOUR]);
  expect(savings.api).toHaveLength(2);
});

it('says what shadow mode would have saved, net of Jev', () => {
  const totals = totalsOf(at(0, { shadowDollars: 0.3, jevDollars: { steering: 0.05, compaction: 0 } }));
  const { titles, rows } = spendTable([{ member: 'ada', billing: 'subscription', totals }]);
  expect(titles.at(-1)).toBe('>Would have saved');
  expect(rows).toEqual([['ada', 'API-equivalent', '1', '$1.00', '$0.05', '-$0.05', '$0.25']]);
});

it.each([
  ['many conversations', (index) => ({ session: `${index}` })],
  ['one endless conversation', (index) => ({ turn: `${index}` })],
])('stops growing under %s', (_, fields) => {
  const book = new Book(HOUR);
  const sizes = [1, 2].map((round) => {
    for (let index = round * 20_000; index < round * 20_000 + 10_000; index++)
      book.add([at(0, fields(index))]);
    return JSON.stringify(book.save()).length;
  });
  expect(sizes[1]).toBeLessThan(sizes[0] * 1.01);
});

it('forgets what is older than 90 days', () => {
  const book = bookOf(at(0), anEntry({ at: START + 91 * DAY, session: 'later' }));
  expect([book.hours.length, book.sessions.length]).toEqual([1, 1]);
});
