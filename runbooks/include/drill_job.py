"""One of four ranks that train a small model: drill_job.py BACKEND STYLE. STYLE is ddp or pipeline.

Rank 2 falls asleep before its fourth step, until it gets SIGUSR1. Each rank writes its pid to stalled.RANK by then.
"""
import contextlib
import datetime
import os
import signal
import sys
import time
from pathlib import Path

signal.alarm(400)  # Never outlive the step, even when stuck inside NCCL.

import torch
import torch.distributed as dist
from torch import nn

backend, style = sys.argv[1:3]
rank = int(os.environ["RANK"])
device = torch.device("cuda", 0) if backend == "nccl" else torch.device("cpu")
if backend == "nccl":
    torch.cuda.set_device(device)
dist.init_process_group(backend, timeout=datetime.timedelta(seconds=380))
dist.all_reduce(torch.ones(1, device=device))

model = nn.Sequential(nn.Linear(256, 256), nn.ReLU(), nn.Linear(256, 256)).to(device)
if style == "ddp":
    model = nn.parallel.DistributedDataParallel(model)
else:
    from torch.distributed.pipelining import PipelineStage, Schedule1F1B

    schedule = Schedule1F1B(PipelineStage(model, rank, 4, device), 4, loss_fn=nn.functional.mse_loss)
optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
signal.signal(signal.SIGUSR1, signal.default_int_handler)

for step in range(6):
    if step == 3:
        Path(f"stalled.{rank}").write_text(str(os.getpid()))
        with contextlib.suppress(KeyboardInterrupt):
            if rank == 2:
                time.sleep(360)  # the stall
    batch = torch.randn(16, 256, device=device)
    if style == "ddp":
        model(batch).square().mean().backward()
    elif rank == 0:
        schedule.step(batch)
    else:
        schedule.step(target=batch if rank == 3 else None)
    optimizer.step()
    optimizer.zero_grad()
    if backend == "nccl":
        torch.cuda.synchronize()
    if rank == 0:
        print(f"step {step} done", flush=True)
dist.destroy_process_group()
os._exit(0)  # With Gloo, a rank often aborts while Python shuts down, which would look like harm done by the drill.
