/** Works out whose error it was, where its line carries no rank. */
import { groupBy, minimum, unique } from '../../model/collections.ts';
import type { Quote } from '../../model/diagnosis.ts';
import { type Clue, countLines, isException, isFatal, isRaised, isReported, lineOf } from '../history/clues.ts';
import { countKnownWorkers, isOneLauncher, listLaunchers } from '../history/launchers.ts';
import { streamOf } from '../history/order.ts';
import { exitedUnprompted, type Run } from '../history/run.ts';
import type { Stream } from '../scan/evidence.ts';
import type { Blame, Verdict } from './verdict.ts';

/** The workers whose launcher saw them exit by themselves, and said so in this stream. */
function findExits(stream: Stream | undefined, run: Run): { rank: number; report: Quote }[] {
  return [...run.ranks.values()].filter(exitedUnprompted).flatMap(({ rank, speakers }) => {
    const reports = speakers.flatMap(({ exit, stretch }) => (exit && stretch.stream === stream ? exit.quote : []));
    const [report] = reports.sort((a, b) => a.line - b.line);
    return report ? { rank, report } : [];
  });
}

/** An error that one log holds once for each worker that exited there is theirs, provided that there are other workers. */
function blameByExit(cause: Clue, copies: Clue[], clues: Clue[], run: Run): Blame[] {
  const stream = streamOf(cause);
  const exits = findExits(stream, run);
  const hasPeers =
    run.launchers.size > 1 || listLaunchers(run.launchers).some(({ stoppedPids }) => stoppedPids.size > 0);
  if (!hasPeers || exits.length !== countLines(copies) || copies.some((clue) => streamOf(clue) !== stream)) return [];
  // A bug that most workers met would have reached the rest too.
  if (isException(cause) && exits.length * 2 > run.size) return [];
  // A worker that lost its peer may exit before the peer does.
  const firstReport = minimum(exits.map(({ report }) => report.line));
  const isOtherException = (clue: Clue): boolean =>
    clue.topic !== cause.topic && isRaised(clue) && streamOf(clue) === stream && lineOf(clue) < firstReport;
  if (clues.some(isOtherException)) return [];
  const reason =
    exits.length === 1
      ? 'is the only worker that exited by itself after this error'
      : 'exited by itself after this error';
  return exits.map(({ rank, report }) => ({ rank, confidence: 'likely', reason, evidence: [report] }));
}

const NAMED_GPU = /\bGPU (\d{1,3})\b/;

/** On one node each worker takes the GPU of its own number. But any of them may use GPU 0, so that alone names nobody. */
function blameByGpu(copies: Clue[], run: Run): Blame[] {
  // Several signatures may match one line, and only the first of them counts it.
  const quotes = copies.flatMap(({ count, quotes }) => (count > 0 ? quotes : []));
  const isWhole = copies.every(({ count, quotes, ranks }) => count <= quotes.length && ranks.length === 0);
  const byGpu = groupBy(quotes, ({ text }) => Number(NAMED_GPU.exec(text)?.[1]));
  const [launcher, another] = listLaunchers(run.launchers).filter((own) => countKnownWorkers(own) > 1);
  const isOneNode =
    launcher &&
    !another &&
    isOneLauncher(launcher) &&
    (launcher.ranks.length || countKnownWorkers(launcher)) === run.size;
  const gpus = [...byGpu.keys()];
  const fits = gpus.every((gpu) => gpu < run.size) && gpus.some((gpu) => gpu > 0) && gpus.length * 2 <= run.size;
  const isContradicted = [...run.ranks.values()].some((rank) => exitedUnprompted(rank) && !byGpu.has(rank.rank));
  if (!isWhole || !isOneNode || !fits || isContradicted) return [];
  return [...byGpu].map(([rank, evidence]) => ({
    rank,
    confidence: 'likely',
    reason: 'has the number of the GPU that this error names',
    evidence,
  }));
}

/** Every time that it was raised, if the cause is a worker's own exception without a rank. */
function findCopies(cause: Clue, clues: Clue[]): Clue[] {
  if (cause.ranks.length > 0 || cause.isWitness || cause.topic.interrupts || !isRaised(cause)) return [];
  return clues.filter((clue) => clue.topic === cause.topic && isRaised(clue) && !isReported(clue));
}

/** Those that a launcher saw exit were then only the quickest. */
export const isPrintedByAll = (cause: Clue, clues: Clue[], run: Run): boolean =>
  countLines(findCopies(cause, clues)) >= run.size;

export function blameUnranked(cause: Clue, clues: Clue[], run: Run): Blame[] {
  const copies = findCopies(cause, clues);
  if (copies.length === 0) return [];
  const byExit = blameByExit(cause, copies, clues, run);
  return byExit.length > 0 ? byExit : blameByGpu(copies, run);
}

/** An error without a rank, in a log where every rank but one then waits, is that one's. */
export function blameTheOneAwaited(cause: Clue, { waits }: Verdict): Blame[] {
  const [rank, another] = unique(waits.flatMap(({ waitingFor }) => waitingFor));
  if (rank === undefined || another !== undefined || cause.isWitness || cause.topic.interrupts || !isFatal(cause))
    return [];
  const reason = 'is the only rank that the others waited for after this error';
  return cause.ranks.length === 0 ? [{ rank, confidence: 'likely', reason, evidence: cause.quotes.slice(0, 1) }] : [];
}
