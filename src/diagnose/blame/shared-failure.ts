/** The rules by which the ranks that show a failure are not singled out by it. */
import { type Clue, isException } from '../history/clues.ts';
import { exitedUnprompted, type Rank, type Run } from '../history/run.ts';

interface Failure {
  cause: Clue;
  /** The ranks that show it, and how many more processes failed alike, without a rank. */
  failed: Set<number>;
  hidden: number;
  /** How often it was raised as an exception. */
  raised: number;
  run: Run;
}

interface Sharing {
  name: string;
  note: string;
  /** `others` are the ranks of which something is known, and which do not show the failure. */
  holds(failure: Failure, others: Rank[]): boolean;
}

export const SHARINGS: Sharing[] = [
  {
    name: 'every-rank',
    note: 'Every rank failed in this way, so no single rank is to blame.',
    holds: ({ failed, hidden, run }) => failed.size + hidden >= Math.max(2, run.size),
  },
  {
    name: 'filtered-ranks',
    note: 'The other ranks exited too, and --local-ranks-filter left their output out, so no rank is singled out.',
    holds: (_, others) => others.length > 0 && others.every((rank) => rank.filtered && exitedUnprompted(rank)),
  },
  {
    name: 'one-label',
    note: 'Every worker failed in this way under one rank’s label, so they may not have formed one job. Check which variable gives each its rank.',
    holds: ({ failed, raised, run }, others) =>
      failed.size === 1 &&
      raised >= run.size &&
      others.some(exitedUnprompted) &&
      others.every(({ speakers }) => speakers.every(({ reported }) => reported)) &&
      [...failed].every((rank) => !exitedUnprompted(run.ranks.get(rank) as Rank)),
  },
  {
    name: 'stopped-first',
    note: 'Most ranks raised this exception and the launcher stopped the rest, so no single rank is to blame.',
    holds: ({ cause, failed, run }, others) =>
      isException(cause) &&
      failed.size * 2 > run.size &&
      others.length > 0 &&
      others.every((rank) => isQuiet(rank) && !exitedUnprompted(rank)) &&
      run.launchers.size > 0,
  },
];

/** It printed no error, so it was not waiting for the others either. */
const isQuiet = ({ speakers }: Rank): boolean =>
  speakers.every(
    ({ reported, sightings }) =>
      reported || [...sightings.values()].every(({ meaning }) => meaning?.role === 'harmless'),
  );

export function findSharing(failure: Failure): Sharing | undefined {
  const others = [...failure.run.ranks.values()].filter(({ rank }) => !failure.failed.has(rank));
  return SHARINGS.find(({ holds }) => holds(failure, others));
}
