/** Ranks that must be alike and are not. The captured jobs 51 to 54 hold PyTorch's real output. */
import { describe, expect, test } from 'vitest';
import { diagnoseLog, logsOf, timeout, verdictOf } from '../support/jobs.ts';

const CAUSE = 'nccl-collective-mismatch';
const counted = (groupRank, own, other = 0, label = `[rank${groupRank}]: `) =>
  `${label}RuntimeError: DDP expects same model across all ranks, but Rank ${groupRank} has ${own} params, while rank 0 has inconsistent ${other} params.\n`;
const countedBy = (counts, label?) => counts.map((own, rank) => counted(rank, own, 1, label?.(rank))).join('');
const suspectsOf = async (log) => (await diagnoseLog(log)).suspects.map(({ rank, confidence }) => [rank, confidence]);

describe('PyTorch’s own comparison of the ranks', () => {
  test('says what the suspect had, and what the others had', async () => {
    const { suspects, fix } = await diagnoseLog(countedBy([8, 8, 6]));
    expect(suspects).toMatchObject([
      {
        rank: 2,
        confidence: 'certain',
        reason: 'had 6 parameters at DDP’s check of the model, where ranks 0-1 had 8 parameters',
      },
    ]);
    expect(fix.title).toContain('the same model');
  });

  test('a count of zero calls for a test of the link, and no change of the model', async () => {
    expect((await diagnoseLog(counted(1, 8, 0))).fix.title).toContain('could not exchange');
  });

  test('a fingerprint that PyTorch cannot have written stays out of the reason', async () => {
    const log = logsOf('job-54')['job.log'].replaceAll('OpType=BROADCAST', 'OpType=<img src=x>');
    expect(verdictOf(await diagnoseLog(log))).toEqual({ cause: CAUSE, suspects: [] });
  });

  test.each([
    ['lines without labels', countedBy([8, 8, 6], () => ''), [[2, 'likely']]],
    ['a rank that has not spoken', counted(0, 8) + counted(1, 6) + counted(3, 8), [[1, 'likely']]],
    ['a group of other ranks, by their labels', countedBy([8, 6, 8], (rank) => `[rank${rank + 4}]: `), [[5, 'likely']]],
  ])('%s', async (_, log, suspects) => {
    expect(await suspectsOf(log)).toEqual(suspects);
  });

  test.each([
    ['one rank’s line alone', counted(1, 8, 6)],
    ['a failed exchange, in which all count the same', counted(0, 8) + counted(1, 8) + counted(2, 8)],
    ['two groups in one log', countedBy([8, 8, 6]) + countedBy([4, 2, 2], (rank) => `[rank${rank + 3}]: `)],
    [
      'an excerpt of those that differ from rank 0',
      logsOf('job-53')
        ['job.log'].match(/^\[rank3\].*\n/gm)
        .join(''),
    ],
  ])('names nobody for %s', async (_, log) => {
    expect(verdictOf(await diagnoseLog(log))).toEqual({ cause: CAUSE, suspects: [] });
  });
});

describe('without a majority, the sides are shown and nobody is blamed', () => {
  const reducing = (sizes) => sizes.map((size, rank) => timeout(rank).replace('NumelIn=8', `NumelIn=${size}`)).join('');

  test.each([
    ['two ranks', countedBy([8, 6]), 'rank 0: 8 parameters; rank 1: 6 parameters'],
    ['sizes that vary, of which two happen to agree', reducing([5, 5, 6, 7]), 'ranks 0-1: allreduce of 5 elements'],
  ])('%s', async (_, log, sides) => {
    expect(await diagnoseLog(log)).toMatchObject({
      cause: { id: CAUSE },
      suspects: [],
      notes: [expect.stringContaining(sides)],
    });
  });
});

describe('ranks that are out of step, from logs alone', () => {
  test('one rank ahead of idle ones gets a note with both readings', async () => {
    expect((await diagnoseLog(logsOf('job-55')['job.log'])).notes[0]).toContain('Only rank 0 entered the collective');
  });

  const waitingAt = (numbers, operation = 'ALLREDUCE') =>
    numbers.map((number, rank) => timeout(rank, `SeqNum=${number}, OpType=${operation}`)).join('');

  test('one rank that alone got past the others’ all-reduce is a likely suspect', async () => {
    expect(await diagnoseLog(waitingAt([5, 5, 6, 5]))).toMatchObject({
      suspects: [{ rank: 2, confidence: 'likely' }],
      fix: { title: 'Make every rank call the same collectives' },
    });
  });

  test.each([
    ['a broadcast, which its root may finish alone', waitingAt([6, 5, 5, 5], 'BROADCAST')],
    ['two ranks ahead', waitingAt([5, 5, 5, 6, 6])],
    ['only two ranks left waiting', waitingAt([5, 5, 6])],
  ])('but not with %s', async (_, log) => {
    const { suspects, notes } = await diagnoseLog(log);
    expect([suspects, notes[0]]).toEqual([[], expect.stringContaining('wait in different collectives')]);
  });

  test('a garbled size calls for the missing call, and any other request of 1 EB for the tensor’s shape', async () => {
    const log = logsOf('job-57')['job.log'];
    expect((await diagnoseLog(log)).fix.title).toContain('did not make this call');
    const elsewhere = await diagnoseLog(log.replaceAll('input_tensor.resize_(max_object_size)', 'torch.zeros(n, n)'));
    expect(elsewhere).toMatchObject({
      cause: { id: 'cuda-out-of-memory' },
      fix: { title: expect.stringContaining('shape of the one tensor') },
    });
  });

  test('a garbled size yields to the error that took a rank out of step', async () => {
    const raised =
      '[rank0]: Traceback (most recent call last):\n[rank0]:   File "t.py", line 9, in save\n[rank0]: KeyError: 3\n';
    const log = raised + logsOf('job-57')['job.log'];
    expect(verdictOf(await diagnoseLog(log))).toEqual({ cause: 'application-exception', suspects: [0] });
  });
});
