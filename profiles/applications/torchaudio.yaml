format: 1

applications:
  torchaudio:
    title: torchaudio
    summary: Filter sound and take its spectrogram
    packages: [torchaudio, soundfile]
    trial: try_torchaudio.py
    cases:
      - pytorch: 2.9..
        notes: From release 2.9 on, torchaudio.load needs TorchCodec and FFmpeg. soundfile.read needs neither.
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7}
        1.10.2: {python: 3.9, versions: [torchaudio==0.10.2, soundfile==0.13.1]}
        1.13.1: {python: 3.10, versions: [torchaudio==0.13.1, soundfile==0.14.0]}
        2.2.2: {python: 3.12, versions: [torchaudio==2.2.2, soundfile==0.14.0]}
        2.5.1: {python: 3.10, versions: [torchaudio==2.5.1, soundfile==0.14.0]}
        2.6.0: {python: 3.12, versions: [torchaudio==2.6.0, soundfile==0.14.0]}
        2.7.1: {python: 3.13, versions: [torchaudio==2.7.1, soundfile==0.14.0]}
        2.11.0: {python: 3.13, versions: [torchaudio==2.11.0, soundfile==0.14.0]}
        2.14.0: {python: 3.13, versions: [torchaudio==2.11.0, soundfile==0.14.0]}
