# What a row takes on a Kepler card once a first network has run. None was measured on such a card: each is an estimate
# from the size of real packages' code, as docs/checks.md shows. The first entry that fits counts.
format: 1

startup_memory:
  # From the row's own packages.
  - {rows: pytorch-2.5.1-cu118-conda, cc: 3.0..3.7, mib: 420}
  - {rows: pytorch-2.6.0-cu118-source*, cc: 3.0..3.7, mib: 480}
  - {rows: pytorch-1.13.1-cu112-source*, cc: 3.0..3.7, mib: 440}
  - {rows: pytorch-1.11.0-cu112-conda, cc: 3.0..3.7, mib: 500}
  - {rows: pytorch-1.10.0-cu102-rewritten, cc: 3.0..3.7, mib: 530}
  - {rows: tensorflow-2.11.1-*, cc: 3.0..3.7, mib: 390}
  # In part from a published build of the same or a neighbouring release.
  - {rows: [pytorch-1.9.1-cu10*, pytorch-1.10.2-cu10*], cc: 3.0..3.7, mib: 500}
  - {rows: [pytorch-1.9.1-cu11*, pytorch-1.10.2-cu11*], cc: 3.0..3.7, mib: 570}
  - {rows: pytorch-1.13.1-cu10*, cc: 3.0..3.7, mib: 450}
  - {rows: pytorch-1.13.1-cu11*, cc: 3.0..3.7, mib: 520}
  - {rows: [pytorch-2.0.1-cu11*, pytorch-2.1.2-cu11*], cc: 3.0..3.7, mib: 530}
  - {rows: [tensorflow-2.14.1-*, tensorflow-2.10.1-*], cc: 3.0..3.7, mib: 410}
  - {rows: tensorflow-1.15.5-*, cc: 3.0..3.7, mib: 290}
