/** Which ranks' output was supplied, including those that printed nothing. */
import { firstOfEach, groupBy, maximum, minimum, unique } from '../../model/collections.ts';
import { fileOf, type InputFile, type Speaker } from '../scan/evidence.ts';
import { type Launchers, launcherOf, listLaunchers, type RunLauncher } from './launchers.ts';
import type { RankOf } from './resolve-ranks.ts';

interface Worker {
  rank: number;
  host?: string;
}

/** A log holds what the process itself printed, as opposed to a dump or a launcher's report on it. */
export const hasOwnLines = (speaker: Speaker): boolean => !speaker.reported && fileOf(speaker).kind === 'log';

function findWorkers({ stoppedPids, reporters }: RunLauncher, own: Speaker[], rankOf: RankOf): Worker[] {
  const reported = own.filter((speaker) => speaker.reported && speaker.localRank !== undefined && rankOf.has(speaker));
  if (reported.length === 0 || !own.some((speaker) => !speaker.reported && rankOf.has(speaker))) return [];
  const listed = reported.map((speaker) => ({ rank: rankOf.get(speaker) as number, host: speaker.host }));
  const [base, otherBase] = unique(
    reported.map((speaker) => (rankOf.get(speaker) as number) - (speaker.localRank as number)),
  );
  if (base === undefined || base < 0 || otherBase !== undefined) return listed;
  // Another node's launcher may stop its workers in the same log, and report nothing.
  const stopped = [...stoppedPids].filter(([, by]) => reporters.size === 0 || reporters.has(by)).map(([pid]) => pid);
  const workers = unique([...stopped, ...reported.map(({ pid }) => pid)]).length;
  const host = reported.find((speaker) => speaker.host)?.host;
  return [...listed, ...Array.from({ length: workers }, (_, localRank) => ({ rank: base + localRank, host }))];
}

/** A log with a launcher's own lines and its workers' holds every worker of that node, even those that printed nothing. */
export function findWorkersOfLaunchers(speakers: Speaker[], rankOf: RankOf, launchers: Launchers): Worker[] {
  const byLauncher = groupBy(speakers, (speaker) => launcherOf(launchers, speaker));
  return listLaunchers(launchers).flatMap((launcher) => [
    ...launcher.ranks.map((rank) => ({ rank })),
    ...findWorkers(launcher, byLauncher.get(launcher) ?? [], rankOf),
  ]);
}

/** Fewer ranks than this in a log without a launcher may be an excerpt. */
const MIN_SHARING_RANKS = 3;

/**
 * Nodes run equally many workers, so a log that shows more than half of the job's ranks is the whole job's. Without a
 * launcher's lines to show that it is a whole log, it must hold all ranks but one.
 */
export function holdsWholeJob(speakers: Speaker[], rankOf: RankOf, launchers: Launchers, size: number): boolean {
  const printing = speakers.filter(hasOwnLines);
  return [...groupBy(printing, (speaker) => launcherOf(launchers, speaker) ?? speaker.stretch.stream)].some(
    ([source, own]) => {
      const seen = unique(own.map((speaker) => rankOf.get(speaker)));
      if (!('reporters' in source)) return seen.length >= Math.max(MIN_SHARING_RANKS, size - 1);
      return source.reporters.size <= 1 && seen.length > 1 && (maximum(seen) - minimum(seen) + 1) * 2 > size;
    },
  );
}

/** srun and mpirun gather every task's output into the one log that they label. */
export function labelsEveryRank(speakers: Speaker[], rankOf: RankOf): boolean {
  const labelled = speakers.filter((speaker) => speaker.task !== undefined && rankOf.has(speaker));
  return [...groupBy(labelled, fileOf).values()].some(
    (own) =>
      own.every((speaker) => speaker.task === rankOf.get(speaker)) && unique(own.map(({ task }) => task)).length > 1,
  );
}

/** Where every other rank has a log of its own, one empty log is the last rank's, whatever its name. */
export function hasLogForEachRank(files: InputFile[], fileRanks: Map<InputFile, number>, size: number): boolean {
  const [spare, another] = files.filter((file) => file.kind === 'log' && !fileRanks.has(file));
  const isOneEach = fileRanks.size === size - 1 && new Set(fileRanks.values()).size === size - 1;
  return spare?.empty === true && !another && isOneEach && size > 2;
}

const ABORTED = -6;

/**
 * torchrun stops its workers as soon as one exits. So one that it reports as aborted after another's timeout was ended
 * by its own watchdog, which prints first. If no line of it is here, the launcher has left output out.
 */
export function hasSilentLateAbort(speakers: Speaker[], rankOf: RankOf): boolean {
  const aborted = speakers.filter((speaker) => speaker.exit?.status === ABORTED && rankOf.has(speaker));
  if (aborted.length === 0) return false;
  const printing = speakers.filter(hasOwnLines);
  const heard = new Set(printing.map((speaker) => rankOf.get(speaker)));
  const timedOut = printing.filter((speaker) => speaker.timedOutAt !== undefined && rankOf.has(speaker));
  const firstTimeouts = new Map(
    firstOfEach(timedOut, fileOf).map((speaker) => [fileOf(speaker), speaker.timedOutAt as number]),
  );
  return aborted.some(
    (speaker) =>
      !heard.has(rankOf.get(speaker)) &&
      (speaker.exit?.quote.line ?? 0) > (firstTimeouts.get(fileOf(speaker)) ?? Infinity),
  );
}
