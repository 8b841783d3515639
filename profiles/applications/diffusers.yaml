format: 1

applications:
  diffusers:
    title: Diffusers
    summary: Make pictures with Stable Diffusion
    packages: [diffusers, transformers, accelerate]
    trial: try_diffusers.py
    cases:
      # The releases that run on such a PyTorch import names that Transformers 5 has dropped.
      - {pytorch: 2.2..2.4, limits: transformers<5}
      - memory_below_mib: 6500
        notes: Stable Diffusion 1.5 has 4 GB of weights in float32. On this card call enable_sequential_cpu_offload() and enable_attention_slicing().
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [diffusers==0.21.4, transformers==4.30.2, accelerate==0.20.3]}
        1.10.2: {python: 3.9, versions: [diffusers==0.31.0, transformers==4.45.2, accelerate==1.2.1], limits: [diffusers<=0.31.0]}
        1.13.1: {python: 3.10, versions: [diffusers==0.31.0, transformers==4.45.2, accelerate==1.2.1], limits: [diffusers<=0.31.0]}
        2.2.2: {python: 3.12, versions: [diffusers==0.35.2, transformers==4.57.6, accelerate==1.15.0], limits: [diffusers<=0.35.2]}
        2.5.1: {python: 3.10, versions: [diffusers==0.40.0, transformers==5.18.0, accelerate==1.15.0], limits: [diffusers<=0.40.0]}
        2.6.0: {python: 3.12, versions: [diffusers==0.44.0, transformers==5.27.1, accelerate==1.16.0]}
        2.7.1: {python: 3.13, versions: [diffusers==0.43.0, transformers==5.27.1, accelerate==1.16.0]}
        2.11.0: {python: 3.13, versions: [diffusers==0.43.0, transformers==5.27.1, accelerate==1.16.0]}
        2.14.0: {python: 3.13, versions: [diffusers==0.43.0, transformers==5.27.1, accelerate==1.16.0]}
