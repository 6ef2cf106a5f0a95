import { afterEach, beforeEach, describe, expect, it } from '@jest/globals';
import { openLedger } from '@jev/ledger';
import { removeFolder, temporaryFolder } from '../../../../test/support/jev-process.ts';
import { Book } from '../book/book.ts';
import { conversationsUntilStop, costsFrom, FITTED, seeded, simulateSession } from '../testing/simulation.ts';
import { anEntry } from '../testing/traffic.ts';
import { HOUR } from '../time.ts';
import { verdictOf } from '../wording.ts';
import { Comparer } from './comparison.ts';
import { judge, noTrials } from './trials.ts';
import { HarmWatch } from './watch.ts';

const scenario = (steering, share = 0.1) => ({ costs: costsFrom(FITTED), share, steering });

function sessions(count, of, random = seeded(1)) {
  return Array.from({ length: count }, (_, index) => simulateSession(of, random, index + 1));
}

function shareStopped(runs, of, conversations) {
  const random = seeded(2);
  const counts = Array.from({ length: runs }, () => conversationsUntilStop(of, random, conversations));
  return counts.filter(Number.isFinite).length / runs;
}

function compare(list, stops = new Map()) {
  const comparer = new Comparer(0, stops);
  for (const session of list) comparer.add(session);
  return comparer.comparisons();
}

describe('checked after every conversation, while compaction is saving', () => {
  it('stops a 50% harm within 850 conversations in 80% of runs', () => {
    expect(shareStopped(150, scenario([1.5]), 850)).toBeGreaterThanOrEqual(0.8);
  });

  it('raises a false alarm in at most 5% of runs, over three kinds of task', () => {
    expect(shareStopped(100, scenario([1, 1, 1]), 850)).toBeLessThanOrEqual(0.05);
  });
});

describe('a trial', () => {
  const stopsIn = (list) => {
    const trials = noTrials();
    const stops = list.flatMap((session) => judge(trials, session, new Map(), 0));
    return [...new Set(stops.map((stop) => stop.taskKind))];
  };
  const changed = (list, change) =>
    list.map((session, index) => ({
      ...session,
      turns: session.turns.map((turn) => ({ ...turn, ...change(turn, index) })),
    }));

  it('stops only the kind of task that is harmed', () => {
    expect(stopsIn(sessions(1500, scenario([0.8, 2, 1], 0.3)))).toEqual(['kind-1']);
  });

  it('does not open where nothing was ever steered', () => {
    expect(stopsIn(changed(sessions(500, scenario([3], 0.3)), () => ({ isSteered: false })))).toEqual([]);
  });

  it('lets steering go on if it lowers the bill, though most turns get dearer', () => {
    const dollars = ({ isSteered }, index) => ({ dollars: isSteered ? 1.5 : index % 10 ? 1 : 30 });
    const list = changed(sessions(3000, scenario([1], 0.5)), dollars);
    // Until the first runaway conversation is seen, there is nothing to tell this from harm.
    const first = list.findIndex((each) => each.turns[0].dollars === 30);
    expect(stopsIn([list.find((each) => each.turns[0].isSteered), ...list.slice(first)])).toEqual([]);
  });
});

describe('the comparison', () => {
  it("does not let compaction's saving hide steering's harm", () => {
    const overall = compare(sessions(3000, scenario([1.5], 0.2))).filter((each) => !each.model);
    expect(overall.map((each) => [each.feature, verdictOf(each)])).toEqual([
      ['steering', 'costs more'],
      ['compaction', 'costs less'],
    ]);
    expect(overall[0].ratios.dollars.low).toBeLessThan(1.5);
    expect(overall[0].ratios.dollars.high).toBeGreaterThan(1.5);
  });

  it('says that there is not enough data', () => {
    expect(compare(sessions(40, scenario([5]))).map(verdictOf)).toEqual(Array(4).fill('not enough data'));
  });

  it('has intervals that hold the truth at every look in 95% of runs', () => {
    const random = seeded(3);
    const misses = Array.from({ length: 100 }, () => {
      const comparer = new Comparer(0, new Map());
      return sessions(400, scenario([1]), random).some((session, index) => {
        comparer.add(session);
        return index % 10 === 0 && verdictOf(comparer.comparisons()[0]).startsWith('costs');
      });
    });
    expect(misses.filter(Boolean).length).toBeLessThanOrEqual(5);
  });

  it('leaves out turns after a stop, when neither arm is steered', () => {
    const stops = new Map([['kind-0 model', { at: 30 }]]);
    const counted = ({ treated, held_out }) => treated.conversations + held_out.conversations;
    const overall = compare(sessions(100, scenario([1])), stops).filter((each) => !each.model);
    expect(Object.fromEntries(overall.map((each) => [each.feature, counted(each)]))).toEqual({
      steering: 30,
      compaction: 100,
    });
  });

  it('leaves out a feature that was off, and turns made under another share', () => {
    const book = new Book(HOUR);
    const under = (share) => ({ share, arms: { steering: 'treated', compaction: 'treated' } });
    book.add([
      anEntry({ assignment: under(0.1), active: ['compaction'] }),
      anEntry({ assignment: under(0.5), turn: 'second' }),
    ]);
    expect(compare(book.sessions).map((each) => [each.feature, each.treated.turns])).toEqual(
      Array(2).fill(['compaction', 1]),
    );
  });
});

describe('the watch', () => {
  let home, ledger;
  beforeEach(async () => void (ledger = await openLedger({ home: (home = temporaryFolder()) })));
  afterEach(() => ledger.close().then(() => removeFolder(home)));
  const harmed = { sessions: sessions(1000, scenario([2], 0.3)) };
  const judged = async () =>
    (await ledger.table('insights-v1-trials').get('steering')).open[0].bets.seen.count;

  it('keeps a stop across restarts until it is lifted, then starts a new trial', async () => {
    expect(await new HarmWatch(ledger).check([harmed], 500, 7)).toMatchObject([
      { taskKind: 'kind-0', at: 7 },
    ]);
    const restarted = new HarmWatch(ledger);
    await restarted.readStops();
    expect([restarted.isStopped('model', 'kind-0'), restarted.isStopped('model', 'kind-1')]).toEqual([
      true,
      false,
    ]);

    expect(await restarted.resume({ model: 'model', taskKind: 'kind-0' })).toBe(true);
    expect(await restarted.check([harmed], 510, 8)).toEqual([]);
    expect(restarted.isStopped('model', 'kind-0')).toBe(false);
    expect(await restarted.check([harmed], 1000, 9)).toHaveLength(1);
  });

  it('judges a conversation once, though two gateways check and it is resumed', async () => {
    const book = new Book(HOUR);
    const assignment = { share: 0.5, arms: { steering: 'treated', compaction: 'treated' } };
    const steered = (session, at) =>
      anEntry({ session, at, assignment, turn: `${at}` }, { mode: 'hint', taskKind: 'debugging' });
    book.add([steered('opens the trial', 1), steered('resumed', 2)]);
    await Promise.all([1, 2].map(() => new HarmWatch(ledger).check([book], HOUR, 0)));
    book.add([steered('resumed', 3 * HOUR)]);
    await new HarmWatch(ledger).check([book], 9 * HOUR, 0);
    expect(await judged()).toBe(1);
  });
});
