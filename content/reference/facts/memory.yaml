facts:
  memory_request: { type: size, means: The allocation that failed., label: "{} requested" }
  memory_total: { type: size, means: All of the GPU's memory., label: "{} in all" }
  memory_free: { type: size, means: What was free at that moment. }
  memory_allocated: { type: size, means: What PyTorch's live tensors take. }
  memory_cached: { type: size, means: What PyTorch has reserved but not allocated. }
  memory_reserved: { type: size, means: "The sum of those two, which older messages give." }
  memory_allowed: { type: size, means: The cap that the process set for itself. }
  memory_process: { type: size, means: "What this process takes, outside PyTorch's allocator too." }
  memory_outside: { type: size, means: "What is neither free nor this PyTorch's." }
  memory_fault:
    type: word
    means: Why the allocation failed, judged from those figures.
    values:
      oversized: one request larger than the GPU
      capped: the process's own cap
      library: another library in this process
      held: another process
      fragmented: fragmentation
      unexplained: memory was free just afterwards
      full: the work is too large
  phase:
    type: word
    means: What the program was doing, by the traceback's frames nearest to the error.
    values: { loading: loading the model, running: running the model }
    label: while {}
  rasterizer: { type: word, means: "A compiled rasterizer was running, which takes its sizes from its own kernels." }
  error_allocator:
    { type: word, means: "Who could not allocate, where it was not the framework.", values: { nccl: NCCL } }
  length_that_fits:
    {
      type: integer,
      means: The longest context that an inference server says it has room for.,
      label: "room for {} tokens",
    }
  gib_free: { type: version, means: "The GiB that vLLM found free at start-up.", label: "{} GiB free" }
  gib_total: { type: version, means: The GiB that vLLM found in all. }
  share_that_fits: { type: version, means: "The share of the GPU that was free, rounded down." }

captures:
  - anchor: Tried to allocate
    pattern: 'Tried to allocate (?<memory_request>[\d.]+ (?:bytes|[KMGTP]iB))(?:\.? \(?GPU \d+(?:;| has a total capaci?ty of) (?<memory_total>[\d.]+ [KMG]iB))?'
    example: "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 16384.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 78.59 GiB is free."
    gives: { memory_request: 16384.00 GiB, memory_fault: oversized }
  - anchor: more than 1EB
    pattern: Tried to allocate more than 1EB memory
    shows: { memory_fault: oversized }
    example: "RuntimeError: CUDA out of memory. Tried to allocate more than 1EB memory."
    gives: { memory_fault: oversized }
  - anchor: already allocated
    pattern: '(?<memory_allocated>[\d.]+ \w+) already allocated;\s+(?<memory_free>[\d.]+ \w+) free;\s+(?:(?<memory_allowed>[\d.]+ \w+) allowed;\s+)?(?:(?<memory_reserved>[\d.]+ \w+) reserved|(?<memory_cached>[\d.]+ \w+) cached)'
    moreLines: 1
    example: "RuntimeError: CUDA out of memory. Tried to allocate 64.00 MiB (GPU 0; 23.70 GiB total capacity; 21.90 GiB already allocated; 18.56 MiB free; 22.10 GiB reserved in total by PyTorch)"
    gives: { memory_fault: full }
  - anchor: has a total capac
    pattern: 'of\s+which\s+(?<memory_free>[\d.]+\s\w+)\s+is\s+free\.(?:\s+Process\s+\d+\s+has\s+[\d.]+\s+\w+\s+memory\s+in\s+use\.|\s+Including\s+non-PyTorch\s+memory,\s+this\s+process\s+has\s+(?<memory_process>[\d.]+\s\w+)\s+memory\s+in\s+use\.)*(?:\s+(?<memory_allowed>[\d.]+\s\w+)\s+allowed;)?(?:\s+Of\s+the\s+allocated\s+memory\s+(?<memory_allocated>[\d.]+\s\w+)\s+is\s+allocated\s+by\s+PyTorch,(?:\s+with\s[^,]{1,80},[^,]{1,40},)?\s+and\s+(?<memory_cached>[\d.]+\s\w+)\s+is\s+reserved)?'
    moreLines: 6
    example: "CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.11 GiB of which 1.20 GiB is free. Including non-PyTorch memory, this process has 77.90 GiB memory in use. Of the allocated memory 39.00 GiB is allocated by PyTorch, and 38.00 GiB is reserved by PyTorch but unallocated."
    gives: { memory_fault: fragmented, memory_cached: 38.00 GiB }
  - anchor: WARN Cuda failure
    pattern: "NCCL WARN Cuda failure (?:2 )?'out of memory'"
    shows: { error_allocator: nccl }
    example: "include/alloc.h:178 NCCL WARN Cuda failure 'out of memory'"
    gives: { error_allocator: nccl }
  - anchor: WARN Failed to CUDA
    pattern: NCCL WARN Failed to CUDA [cm]alloc
    shows: { error_allocator: nccl }
    example: "include/alloc.h:185 NCCL WARN Failed to CUDA calloc 10485760 bytes"
    gives: { error_allocator: nccl }

  - anchor: maximum model length is
    pattern: 'estimated maximum model length is (?<length_that_fits>[1-9]\d*)'
    example: Based on the available memory, the estimated maximum model length is 18224.
    gives: { length_that_fits: "18224" }
  - anchor: stored in KV cache
    pattern: 'stored in KV cache \((?<length_that_fits>[1-9]\d*)\)'
    example: "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120)."
    gives: { length_that_fits: "9120" }
  - anchor: Free memory on device
    pattern: 'Free memory on device \S* ?\((?<gib_free>[\d.]+)/(?<gib_total>[\d.]+) GiB\) on startup is less'
    example: "ValueError: Free memory on device cuda:0 (15.2/23.5 GiB) on startup is less than desired GPU memory utilization (0.9, 21.15 GiB)."
    gives: { share_that_fits: "0.63" }

  - anchor: in forward
    pattern: ", in forward$"
    shows: { phase: running }
    example: '  File "model.py", line 40, in forward'
    gives: { phase: running }
  - anchor: in backward
    pattern: ", in backward$"
    shows: { phase: running }
    example: '  File "torch/_tensor.py", line 581, in backward'
    gives: { phase: running }
  - anchor: in _apply
    pattern: 'module\.py", line \d+, in _apply$'
    shows: { phase: loading }
    example: '  File "torch/nn/modules/module.py", line 900, in _apply'
    gives: { phase: loading }
  - anchor: in from_pretrained
    pattern: ", in from_pretrained$"
    shows: { phase: loading }
    example: '  File "transformers/modeling_utils.py", line 4225, in from_pretrained'
    gives: { phase: loading }
  - anchor: in load_model
    pattern: ", in load_model$"
    shows: { phase: loading }
    example: '  File "vllm/worker/worker.py", line 183, in load_model'
    gives: { phase: loading }
  - anchor: model_executor
    pattern: "model_executor/.*, in (?:__init__|create_weights)$"
    shows: { phase: loading }
    example: '  File "vllm/model_executor/layers/linear.py", line 122, in create_weights'
    gives: { phase: loading }
  - anchor: rasterization
    pattern: '[\\/](?<rasterizer>diff_\w+_rasterization)\w*[\\/]__init__\.py'
    example: '  File "site-packages/diff_gaussian_rasterization/__init__.py", line 92, in forward'
    gives: { rasterizer: diff_gaussian_rasterization }
