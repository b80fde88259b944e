import { nameRanks } from '../../model/ranges.ts';
import { findWaitingThere, type Stall } from './group-stall.ts';

interface Undecided {
  stalls: Stall[];
  victims: number[];
  /** Ranks that are behind, where they are more than those that wait. */
  outnumbering: number[];
  /** Unheard ranks whose output was not supplied, and those whose output was. */
  absent: number[];
  silent: number[];
}

const waitsAtOneCollective = (stall: Stall): boolean =>
  stall.sequence === undefined || findWaitingThere(stall).length === stall.waiting.length;

/** Says why the waits lead to no rank. */
export function explainNobody({ stalls, victims, outnumbering, absent, silent }: Undecided): string | undefined {
  if (outnumbering.length > 0) {
    const [few, many] = [nameRanks(victims), nameRanks(outnumbering)];
    return `Only ${few} entered the collective. Look first for a call that ${many} never make, as after an extra batch or under "if rank == 0". Otherwise something held all of those up.`;
  }
  if (absent.length > 0)
    return `No output of ${nameRanks(absent)} was supplied, and the ranks that wait may be waiting for it. Add its log or dump.`;
  if (silent.length > 0) return `Too many ranks are silent (${nameRanks(silent)}) to single one out.`;
  if (victims.length < 2) return undefined;
  if (stalls.some(({ behind }) => behind.length > 0))
    return 'The groups wait for each other: ranks call their collectives in different orders.';
  return stalls.every(waitsAtOneCollective)
    ? 'Every rank seen had entered the collective. Unless ranks are missing, suspect the network or a GPU rather than the code.'
    : 'The ranks wait in different collectives. A rank that skipped or added a call leaves them so, and so does a link or GPU that failed midway.';
}
