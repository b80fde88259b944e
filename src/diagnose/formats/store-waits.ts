import type { LineReader } from '../scan/reader.ts';

/** The key of a send or receive names both ends, as in '0:1'. */
const WAITS_FOR_ID =
  /\[(\d+)\] is setting up NCCL communicator and \w+ ncclUniqueId from \[0\] .{1,60} by key '\d+', .{1,60}\btimeout/i;

/** Before a group's first collective, its ranks wait in PyTorch's store for an id that its first rank makes. */
export const storeWaitReader: LineReader = {
  anchors: ['issettingupnccl'],
  read(line) {
    const groupRank = WAITS_FOR_ID.exec(line.text)?.[1];
    // Where a rank keeps its global number in the group, the group's first rank is the job's.
    if (groupRank !== undefined && line.identity().rank === Number(groupRank))
      line.speaker().awaitedFirstRank ??= line.quote();
  },
};
