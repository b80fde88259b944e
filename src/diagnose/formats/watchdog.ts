import { detach, optionalNumber, type Position, type Speaker } from '../scan/evidence.ts';
import type { LineContext, LineReader } from '../scan/reader.ts';
import { describeOperation } from './operation.ts';

export const DEFAULT_GROUP = '0';
/** Stands for the group of a timeout that did not name one. */
export const UNNAMED_GROUP = '?';

/** `[PG ID 2 PG GUID 6(dp) Rank 3]`, or before PyTorch 2.5 `[PG 2 (dp) Rank 3]`, whose number is the process's own. */
const GROUP_TAG = /\[PG (?:ID \d+ PG GUID ([\w-]{1,80})|(\d+)) ?(?:\(([^)]{0,80})\))? ?Rank (\d+)\]/;
const BARE_TAG = /\[Rank (\d+)\]/;
/** The closing punctuation keeps a line that was cut short from giving half a name or size. */
const WORK = /WorkNCCL\(SeqNum=(\d+), OpType=(\w+)(?:, NumelIn=(\d+),|[,)])/;
/** Sends and receives are counted apart from collectives, and a coalesced batch may hold either. */
const UNCOUNTED = ['SEND', 'RECV', 'COALESCED'];
const FAILED_AT = /(?:at work(?: sequence id)?|Timeout at NCCL work): (\d+)/;
const TIMED_OUT = 'before timing out';
const STATUS = /last enqueued (?:NCCL )?work: (-?\d+), last completed (?:NCCL )?work: (-?\d+)/i;

function findPosition(line: LineContext, speaker: Speaker, sequence: number | undefined): Position {
  const [, guid, ownId, description, taggedRank] = GROUP_TAG.exec(line.text) ?? [];
  const named = guid ?? (ownId === undefined || ownId === DEFAULT_GROUP ? ownId : `#${ownId}`);
  const isSameWait = (position: Position): boolean => sequence !== undefined && position.waitingAt === sequence;
  const name = named ?? [...speaker.positions.values()].find(isSameWait)?.group ?? UNNAMED_GROUP;
  const position: Position = speaker.positions.get(name) ?? {
    group: detach(name),
    operations: new Map(),
    quote: line.quote(),
  };
  const { group } = position;

  // The timeout is printed first, and the line that names its group after it.
  const unnamed = speaker.positions.get(UNNAMED_GROUP);
  if (named !== undefined && unnamed && (isSameWait(unnamed) || unnamed.waitingOnPeers)) {
    Object.assign(position, unnamed, { group });
    speaker.positions.delete(UNNAMED_GROUP);
  }
  position.description ??= description && detach(description);
  position.groupRank ??= optionalNumber(taggedRank ?? BARE_TAG.exec(line.text)?.[1]);
  speaker.positions.set(group, position);
  return position;
}

function readWatchdogLine(line: LineContext): void {
  const work = WORK.exec(line.text);
  const status = STATUS.exec(line.text);
  if (!work && !status) return;
  const sequence = optionalNumber(work?.[1] ?? FAILED_AT.exec(line.text)?.[1]);
  const position = findPosition(line, line.speaker(), sequence);
  if (line.text.includes(TIMED_OUT)) line.speaker().timedOutAt ??= line.number;
  if (UNCOUNTED.includes(work?.[2] ?? '')) position.waitingOnPeers = [];
  if (position.waitingOnPeers) return;
  if (status) {
    const [enqueued, completed] = [Math.max(0, Number(status[1])), Math.max(0, Number(status[2]))];
    position.enqueued = enqueued;
    if (enqueued > completed) position.waitingAt ??= completed + 1;
  }
  if (sequence === undefined || sequence > (position.waitingAt ?? sequence)) return;
  position.waitingAt = sequence;
  if (work && !position.operations.has(sequence)) {
    position.operations.set(sequence, describeOperation(work[2] as string, work[3]));
    position.quote = line.quote();
  }
}

/** PyTorch's NCCL watchdog. */
export const watchdogReader: LineReader = {
  anchors: ['workncclseqnum', 'lastenqueued'],
  read: readWatchdogLine,
};
