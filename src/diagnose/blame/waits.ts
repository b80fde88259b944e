import { maximum, unique } from '../../model/collections.ts';
import type { Run } from '../history/run.ts';
import type { Position } from '../scan/evidence.ts';
import { describeStall, findStall, isWaiting, type Stall } from './group-stall.ts';
import type { Group } from './groups.ts';
import { blameLoneLeader } from './lone-leader.ts';
import { explainNobody } from './undecided.ts';
import { type Blame, NO_VERDICT, type Verdict } from './verdict.ts';

function blameBehind(stall: Stall): Blame[] {
  const where = describeStall(stall);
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
      const reason = `shows no sign of having entered ${describeStall(stall)}`;
      for (const rank of stall.unheard)
        if (isSilent.has(rank)) blame({ rank, confidence: 'likely', reason, evidence: [stall.quote] });
    }
  }
  const leader = blames.size + outnumbering.length + unheard.length === 0 ? blameLoneLeader(stalls) : undefined;
  if (leader) blames.set(leader.rank, leader);
  const note = blames.size === 0 && explainNobody({ stalls, victims: [...victims], outnumbering, absent, silent });

  const certain = blames.size > 0 && [...blames.values()].every(({ confidence }) => confidence === 'certain');
  const mostStuck = maximum(stalls.map(({ waiting }) => waiting.length));
  const quote = stalls.find(({ waiting }) => waiting.length === mostStuck)?.quote ?? firstStall.quote;
  return {
    condition: {
      name: leader ? 'rank-ahead' : 'rank-behind',
      confidence: certain ? 'certain' : 'likely',
      evidence: [quote],
    },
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
