/** Where one group's ranks wait, and which of its members are not there. */
import { largestFirst, unique } from '../../model/collections.ts';
import type { Quote } from '../../model/diagnosis.ts';
import { nameRanks } from '../../model/ranges.ts';
import type { Position } from '../scan/evidence.ts';
import type { Group } from './groups.ts';

export interface Stall {
  group: Group;
  waiting: number[];
  sequence?: number;
  operation?: string;
  quote: Quote;
  /** Ranks whose own records show that they stopped short of it. */
  behind: number[];
  /** Members, or possible members, of which nothing is known in this group. */
  unheard: number[];
}

export const isWaiting = (position: Position): boolean =>
  position.waitingAt !== undefined || position.waitingOnPeers !== undefined;

export function findStall(group: Group, notWaiting: number[]): Stall | undefined {
  const entries = [...group.positions];
  const stuck = entries.filter(([, position]) => isWaiting(position));
  if (stuck.length === 0) return undefined;
  // Ranks time out wherever they stand, laggards too. The stall is where most of them stand.
  const furthestFirst = stuck.map(([, position]) => position).sort((a, b) => (b.waitingAt ?? 0) - (a.waitingAt ?? 0));
  const [[first]] = largestFirst(furthestFirst, ({ waitingAt }) => waitingAt) as [[Position]];
  // A group's last enqueued number may be that of a send or receive, which are counted apart from collectives.
  const hasPeerWaits = stuck.some(([, { waitingOnPeers }]) => waitingOnPeers);
  const sequence = group.mixed || hasPeerWaits ? undefined : first.waitingAt;
  const reached = ({ enqueued, waitingAt }: Position): number | undefined => enqueued ?? waitingAt;
  const behind =
    sequence === undefined
      ? []
      : entries.filter(([, position]) => (reached(position) ?? sequence) < sequence).map(([rank]) => rank);
  const peers = unique(
    stuck.flatMap(([, { waitingOnPeers = [] }]) => waitingOnPeers.map((peer) => group.members?.[peer])),
  );
  const isUnheard = (rank: number): boolean => {
    const position = group.positions.get(rank);
    return !position || (!isWaiting(position) && (sequence === undefined || reached(position) === undefined));
  };
  const isBehind = new Set(behind);
  const candidates = peers.some(isUnheard) ? peers : (group.members ?? notWaiting);
  return {
    group,
    waiting: stuck.map(([rank]) => rank).filter((rank) => !isBehind.has(rank)),
    sequence,
    operation: first.operations.get(first.waitingAt ?? -1)?.name,
    quote: first.quote,
    behind,
    unheard: candidates.filter(isUnheard),
  };
}

/** Those of the waiting ranks that stand at the stall's own collective. The rest wait at another. */
export const findWaitingThere = ({ group, sequence, waiting }: Stall): number[] =>
  waiting.filter((rank) => group.positions.get(rank)?.waitingAt === sequence);

export function describeStall({ group, sequence, operation, waiting }: Stall): string {
  const what = sequence === undefined ? 'an operation' : `collective ${sequence}${operation ? ` (${operation})` : ''}`;
  return `${what} of ${group.name}, where ${nameRanks(waiting)} waited`;
}
