import { largestFirst, maximum, unique } from '../../model/collections.ts';
import type { Quote } from '../../model/diagnosis.ts';
import { nameRanks } from '../../model/ranges.ts';
import type { Run } from '../history/run.ts';
import type { Position } from '../scan/evidence.ts';
import type { Group } from './groups.ts';
import { type Blame, NO_VERDICT, type Verdict } from './verdict.ts';

/** One group's stall. */
interface Stall {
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

const isWaiting = (position: Position): boolean =>
  position.waitingAt !== undefined || position.waitingOnPeers !== undefined;

function findStall(group: Group, notWaiting: number[]): Stall | undefined {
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

function describe({ group, sequence, operation, waiting }: Stall): string {
  const what = sequence === undefined ? 'an operation' : `collective ${sequence}${operation ? ` (${operation})` : ''}`;
  return `${what} of ${group.name}, where ${nameRanks(waiting)} waited`;
}

function blameBehind(stall: Stall): Blame[] {
  const where = describe(stall);
  return stall.behind.map((rank) => {
    const position = stall.group.positions.get(rank) as Position;
    return {
      rank,
      confidence: isWaiting(position) || (position.showsEntryOnly && stall.quote.line === 0) ? 'likely' : 'certain',
      reason: `stopped at collective ${position.enqueued ?? position.waitingAt} and never entered ${where}`,
      evidence: [position.quote, stall.quote],
    };
  });
}

interface Undecided {
  stalls: Stall[];
  victims: number[];
  /** Ranks that are behind, where they are more than those that wait. */
  outnumbering: number[];
  /** Unheard ranks whose output was not supplied, and those whose output was. */
  absent: number[];
  silent: number[];
}

const waitsAtOneCollective = ({ group, sequence, waiting }: Stall): boolean =>
  sequence === undefined || waiting.every((rank) => group.positions.get(rank)?.waitingAt === sequence);

/** Says why the waits lead to no rank. */
function explainNobody({ stalls, victims, outnumbering, absent, silent }: Undecided): string | undefined {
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

/**
 * Follows waits across groups to the ranks that wait for nobody. `hasEvidence` says whether a rank's silence
 * means anything: it does only if its output was supplied.
 */
export function followWaits(groups: Group[], run: Run, hasEvidence: (rank: number) => boolean): Verdict {
  const waitingAnywhere = new Set(
    groups.flatMap(({ positions }) => [...positions].filter(([, own]) => isWaiting(own)).map(([rank]) => rank)),
  );
  const notWaiting = run.everyRank.filter((rank) => !waitingAnywhere.has(rank));
  const stalls = groups.flatMap((group) => findStall(group, notWaiting) ?? []);
  const [firstStall] = stalls;
  if (!firstStall) return NO_VERDICT;

  // An operation that all have enqueued, but some behind an older one, has not started. It is no excuse for being late.
  const isHeldUp = ({ group, behind, unheard }: Stall): boolean =>
    behind.length + unheard.length > 0 || ![...group.positions.values()].some((own) => own.isQueued && isWaiting(own));
  const victims = new Set(stalls.filter(isHeldUp).flatMap(({ waiting }) => waiting));
  const blames = new Map<number, Blame>();
  const blame = (entry: Blame): unknown =>
    victims.has(entry.rank) || blames.has(entry.rank) || blames.set(entry.rank, entry);
  for (const stall of stalls) blameBehind(stall).forEach(blame);
  // A laggard that timed out itself is stuck on something. If another rank never arrived at all, that one is the source.
  if ([...blames.values()].some(({ confidence }) => confidence === 'certain')) {
    for (const [rank, { confidence }] of blames) if (confidence === 'likely') blames.delete(rank);
  }

  // The few that wait may have called a collective of their own, so being behind proves nothing against the many.
  const outnumbering = blames.size > victims.size ? [...blames.keys()] : [];
  if (outnumbering.length > 0) blames.clear();

  const unheard = unique(stalls.flatMap((stall) => stall.unheard)).filter((rank) => !waitingAnywhere.has(rank));
  const silent = unheard.filter(hasEvidence);
  const absent = unheard.filter((rank) => !hasEvidence(rank));
  // Many silent ranks are more likely ranks whose own timeouts had not yet run out.
  const areFewSilent = silent.length === 1 || silent.length * 2 <= victims.size;
  if (blames.size === 0 && outnumbering.length === 0 && areFewSilent) {
    const isSilent = new Set(silent);
    for (const stall of stalls) {
      const reason = `shows no sign of having entered ${describe(stall)}`;
      for (const rank of stall.unheard)
        if (isSilent.has(rank)) blame({ rank, confidence: 'likely', reason, evidence: [stall.quote] });
    }
  }
  const note = blames.size === 0 && explainNobody({ stalls, victims: [...victims], outnumbering, absent, silent });

  const certain = blames.size > 0 && [...blames.values()].every(({ confidence }) => confidence === 'certain');
  const mostStuck = maximum(stalls.map(({ waiting }) => waiting.length));
  const quote = stalls.find(({ waiting }) => waiting.length === mostStuck)?.quote ?? firstStall.quote;
  return {
    condition: { name: 'rank-behind', confidence: certain ? 'certain' : 'likely', evidence: [quote] },
    blames: [...blames.values()],
    waits: stalls.map(({ group, sequence, operation, waiting, behind, unheard: others }) => ({
      group: group.name,
      sequence: sequence ?? null,
      operation: operation ?? null,
      waiting: waiting.toSorted((a, b) => a - b),
      waitingFor: (behind.length > 0 ? behind : others).toSorted((a, b) => a - b),
    })),
    notes: note ? [note] : [],
  };
}
