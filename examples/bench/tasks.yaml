# The tasks of `jev bench --examples`. Their verifiers lie outside the folders that the agent is given.
timeout_minutes: 10

tasks:
  - name: bug-hunt
    folder: bug-hunt
    prompt: >
      Customers say that some invoices are wrong. The README describes how billing is meant to work, and
      `node --test` shows one of the faults, but there are more. Find and fix them all.
    verify: node "$JEV_BENCH_DIR/verify/bug-hunt.mjs"

  - name: feature
    folder: feature
    prompt: >
      Add expiry to the cache, as the README describes under "Planned: expiry". Keep the present behaviour,
      and add tests.
    verify: node "$JEV_BENCH_DIR/verify/feature.mjs"
