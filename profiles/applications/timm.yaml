format: 1

applications:
  timm:
    title: timm
    summary: Classify pictures with trained networks
    packages: timm
    trial: try_timm.py
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [timm==0.9.12]}
        1.10.2: {python: 3.9, versions: [timm==1.0.30]}
        1.13.1: {python: 3.10, versions: [timm==1.0.32]}
        2.2.2: {python: 3.12, versions: [timm==1.0.32]}
        2.5.1: {python: 3.10, versions: [timm==1.0.32]}
        2.6.0: {python: 3.12, versions: [timm==1.0.32]}
        2.7.1: {python: 3.13, versions: [timm==1.0.32]}
        2.11.0: {python: 3.13, versions: [timm==1.0.32]}
        2.14.0: {python: 3.13, versions: [timm==1.0.32]}
