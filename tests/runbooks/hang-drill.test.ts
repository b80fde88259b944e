import { expect, test } from 'vitest';
import { RUNBOOK } from '../support/cli.ts';
import { judge } from '../support/judge.ts';
import { lacks, skipOutsideCi } from '../support/require.ts';
import { torchPython } from '../support/stand-ins.ts';

const drill = (step, runbook) => judge(`hang-drill/${step}`, { tools: { runbook }, parameters: { backend: 'gloo' } });

test.for(['hang-ddp', 'watch-pipeline'])(
  '%s passes on a real Gloo job',
  { timeout: 400_000 },
  async (step, context) => {
    skipOutsideCi(context, (!torchPython && 'python3 has no PyTorch') || lacks('py-spy'));
    const { status, reason, output } = await drill(step, `exec ${RUNBOOK} "$@"`);
    expect([status, reason], output).toEqual(['passed', expect.stringContaining('rank and its line')]);
  },
);

test('an answer that names another rank fails', { timeout: 400_000 }, async (context) => {
  skipOutsideCi(context, !torchPython && 'python3 has no PyTorch');
  expect(await drill('hang-pipeline', 'echo "Suspect   rank 1 on gpu1"')).toMatchObject({
    status: 'failed',
    reason: 'the answer does not blame rank 2 alone',
  });
});
