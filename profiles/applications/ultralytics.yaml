format: 1

applications:
  ultralytics:
    title: Ultralytics YOLO
    summary: Find objects in pictures and video
    packages: ultralytics
    trial: try_ultralytics.py
    cases:
      - cc: ..5.2
        notes: Train with amp=False, and leave half=False.
      - memory_below_mib: 3000
        notes: On this card take the nano models, and train with batch=2.
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [ultralytics==8.0.145]}
        1.10.2: {python: 3.9, versions: [ultralytics==8.4.190]}
        1.13.1: {python: 3.10, versions: [ultralytics==8.4.190]}
        2.2.2: {python: 3.12, versions: [ultralytics==8.4.190]}
        2.5.1: {python: 3.10, versions: [ultralytics==8.4.190]}
        2.6.0: {python: 3.12, versions: [ultralytics==8.4.190]}
        2.7.1: {python: 3.13, versions: [ultralytics==8.4.190]}
        2.11.0: {python: 3.13, versions: [ultralytics==8.4.190]}
        2.14.0: {python: 3.13, versions: [ultralytics==8.4.190]}
