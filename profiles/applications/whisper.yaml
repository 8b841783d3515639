format: 1

applications:
  whisper:
    title: Whisper
    summary: Write down speech
    packages: [openai-whisper, huggingface-hub, safetensors]
    trial: try_whisper.py
    cases:
      - notes: The whisper command reads recordings through ffmpeg, which your system's packages have.
      - cc: ..5.2
        notes: Whisper uses float16 unless it is told not to. Add --fp16 False to the command, or fp16=False in Python.
      - memory_below_mib: 3000
        notes: Of Whisper's models, tiny and base fit this card; medium and larger do not.
    # packaging/renew_applications.py writes what follows.
    tried:
      pytorch:
        1.10.0: {python: 3.7, versions: [openai-whisper==20230124, huggingface-hub==0.16.4, safetensors==0.4.5], limits: [openai-whisper<=20230124]}
        1.10.2: {python: 3.9, versions: [openai-whisper==20250625, huggingface-hub==0.25.2, safetensors==0.7.0]}
        1.13.1: {python: 3.10, versions: [openai-whisper==20250625, huggingface-hub==2.8.0, safetensors==0.8.0]}
        2.2.2: {python: 3.12, versions: [openai-whisper==20250625, huggingface-hub==2.8.0, safetensors==0.8.0]}
        2.5.1: {python: 3.10, versions: [openai-whisper==20250625, huggingface-hub==2.8.0, safetensors==0.8.0]}
        2.6.0: {python: 3.12, versions: [openai-whisper==20250625, huggingface-hub==2.9.0, safetensors==0.8.0]}
        2.7.1: {python: 3.13, versions: [openai-whisper==20250625, huggingface-hub==2.8.0, safetensors==0.8.0]}
        2.11.0: {python: 3.13, versions: [openai-whisper==20250625, huggingface-hub==2.8.0, safetensors==0.8.0]}
        2.14.0: {python: 3.13, versions: [openai-whisper==20250625, huggingface-hub==2.8.0, safetensors==0.8.0]}
