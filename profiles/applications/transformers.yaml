format: 1

applications:
  transformers:
    title: Transformers
    summary: Language, speech and vision models from Hugging Face
    packages: transformers
    # Only this extra says which PyTorch a release needs.
    extra: torch
    trial: try_transformers.py
    cases:
      - pytorch: 2.2..2.5
        notes: With this PyTorch, Transformers refuses .bin checkpoints, since loading one can run its author's code. Take models that have .safetensors files.
      - pytorch: ..2.1
        notes: With this PyTorch, loading a .bin checkpoint can run its author's code. Take models that have .safetensors files.
      - memory_below_mib: 3000
        notes: A million parameters take 4 MB in float32, so distilgpt2 takes 330 MB and a model of a billion parameters does not fit this card.
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [transformers==4.30.2]}
        1.10.2: {python: 3.9, versions: [transformers==4.45.2], limits: [transformers<=4.45.2]}
        1.13.1: {python: 3.10, versions: [transformers==4.45.2], limits: [transformers<=4.45.2]}
        2.2.2: {python: 3.12, versions: [transformers==4.57.6]}
        2.5.1: {python: 3.10, versions: [transformers==5.18.0], limits: [transformers<=5.18.0]}
        2.6.0: {python: 3.12, versions: [transformers==5.27.1]}
        2.7.1: {python: 3.13, versions: [transformers==5.27.1]}
        2.11.0: {python: 3.13, versions: [transformers==5.27.1]}
        2.14.0: {python: 3.13, versions: [transformers==5.27.1]}
