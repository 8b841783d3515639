format: 1

applications:
  jupyterlab:
    title: JupyterLab
    summary: Work in notebooks
    packages: jupyterlab
    trial: try_jupyterlab.py
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [jupyterlab==3.6.8]}
        1.10.2: {python: 3.9, versions: [jupyterlab==4.5.11]}
        1.13.1: {python: 3.10, versions: [jupyterlab==4.6.7]}
        2.2.2: {python: 3.12, versions: [jupyterlab==4.7.0]}
        2.5.1: {python: 3.10, versions: [jupyterlab==4.6.7]}
        2.6.0: {python: 3.12, versions: [jupyterlab==4.7.0]}
        2.7.1: {python: 3.13, versions: [jupyterlab==4.7.0]}
        2.11.0: {python: 3.13, versions: [jupyterlab==4.7.0]}
        2.14.0: {python: 3.13, versions: [jupyterlab==4.7.0]}
