import { basename } from 'node:path';
import { printable } from '@jev/config/printable';
import { count, percent, plural } from '@jev/insights/wording';
import { collectToolCalls, reductionRatio, type CompactResult, type Message } from '@jev/library';
import type { Copy, Session } from '@jev/transcripts';

const CALL_WIDTH = 60;

const row = (id: string, decision: string, score: string, before: string, after: string, call: string) =>
  `${id.padEnd(6)}${decision.padEnd(10)}${score.padStart(5)}${before.padStart(10)}${after.padStart(9)}  ${call}`;

export function decisionLines(messages: readonly Message[], result: CompactResult): string[] {
  const setAside = new Set(result.originals.map(({ tool_use_id }) => tool_use_id));
  const lines = collectToolCalls(messages).map((call, index) => {
    const { id, reason, keepResult } = result.decisions[index]!;
    const after = result.messages[call.resultIndex]!.toolResults!.find(
      (each) => each.tool_use_id === call.tool_use_id,
    )!;
    const input = Object.values(call.input ?? {}).map((value) =>
      typeof value === 'string' ? value : JSON.stringify(value),
    );
    const what = `${call.tool} ${input.join(' ')}`.slice(0, 4 * CALL_WIDTH).replace(/\s+/g, ' ');
    return row(
      id,
      setAside.has(call.tool_use_id) ? 'set aside' : reason === 'pinned' ? 'pinned' : 'kept',
      reason === 'pinned' ? '' : keepResult.toFixed(2),
      count(call.resultChars),
      count(after.text.length),
      printable(what.slice(0, CALL_WIDTH)),
    );
  });
  return lines.length > 0 ? [row('', 'Decision', 'Score', 'Before', 'After', 'Call'), ...lines, ''] : [];
}

export function summaryOf(result: CompactResult): string {
  const { calls, charsBefore, charsAfter, requests } = result.stats;
  if (result.originals.length === 0) return `Nothing to cut among ${plural(calls, 'result')}.`;
  const sizes = `${count(charsBefore)} characters become ${count(charsAfter)}, ${percent(reductionRatio(result))} fewer`;
  return `Set aside ${count(result.originals.length)} of ${plural(calls, 'result')}, as ${requests ? 'Jev' : 'the local scorer'} ranked them: ${sizes}.`;
}

/** A client finds a session by its file's name, in its own folder. */
export function howToResume(session: Session | undefined, copy: Copy, path: string): string[] {
  if (!session || path !== copy.path || !basename(path).includes(copy.sessionId!)) return [];
  const command = session.client === 'codex' ? 'codex resume' : 'claude --resume';
  return [`Resume it with: jev ${command} ${copy.sessionId}`];
}
