import { describeStall, findWaitingThere, type Stall } from './group-stall.ts';
import type { Blame } from './verdict.ts';

/** In these, a rank finishes only when all have taken part. A broadcast's root, for one, may finish alone. */
const NEEDS_EVERY_RANK = /^(?:allreduce|allgather|reducescatter)/;
const MIN_LEFT_WAITING = 3;

function blameInGroup(stall: Stall): Blame[] {
  const { group, sequence, operation = '', behind, unheard, quote } = stall;
  if (sequence === undefined || !NEEDS_EVERY_RANK.test(operation) || behind.length + unheard.length > 0) return [];
  const left = findWaitingThere(stall);
  const isLeft = new Set(left);
  const [leader, another] = [...group.positions].filter(([rank]) => !isLeft.has(rank));
  if (!leader || another || left.length < MIN_LEFT_WAITING) return [];
  const [rank, { waitingAt = 0, quote: own }] = leader;
  if (waitingAt <= sequence) return [];
  const where = describeStall({ ...stall, waiting: left });
  const reason = `alone got past ${where}, so it may have skipped or added a call`;
  return [{ rank, confidence: 'likely', reason, evidence: [own, quote] }];
}

/** One rank that alone got through the collective in which all the others wait had probably made another call there. */
export function blameLoneLeader(stalls: Stall[]): Blame | undefined {
  const [leader, ...others] = stalls.flatMap(blameInGroup);
  return leader && others.every(({ rank }) => rank === leader.rank) ? leader : undefined;
}
