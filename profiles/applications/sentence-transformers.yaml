format: 1

applications:
  sentence-transformers:
    title: Sentence Transformers
    summary: Search and compare texts by their meaning
    packages: sentence-transformers
    trial: try_sentence_transformers.py
    cases:
      # Release 2.2, the last for such a PyTorch, imports cached_download.
      - {pytorch: ..1.10, limits: huggingface-hub<0.26}
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [sentence-transformers==2.2.2]}
        1.10.2: {python: 3.9, versions: [sentence-transformers==2.2.2]}
        1.13.1: {python: 3.10, versions: [sentence-transformers==5.7.0]}
        2.2.2: {python: 3.12, versions: [sentence-transformers==5.7.0]}
        2.5.1: {python: 3.10, versions: [sentence-transformers==6.3.0]}
        2.6.0: {python: 3.12, versions: [sentence-transformers==6.3.0]}
        2.7.1: {python: 3.13, versions: [sentence-transformers==6.3.0]}
        2.11.0: {python: 3.13, versions: [sentence-transformers==6.3.0]}
        2.14.0: {python: 3.13, versions: [sentence-transformers==6.3.0]}
